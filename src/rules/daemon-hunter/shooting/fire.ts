/** 4.7: Fire, for a world that does not use section 10. The GM reads the roll, and says whether it hits. */
import type { Refusal } from "../../engine/action.ts";
import { D20, type Dice, parseDice } from "../../engine/dice.ts";
import { secret } from "../../engine/message.ts";
import type { Question } from "../../engine/question.ts";
import type { Term } from "../../engine/terms.ts";
import { DAMAGE_MODIFIER, MODIFIER, PIERCE_MODIFIER } from "../blow/modifiers.ts";
import { inHand, usableHands } from "../fighter/hands.ts";
import { sum } from "../fighter/sums.ts";
import { cannotWield } from "../fighter/weapons.ts";
import { type Attempt, manoeuvre } from "../manoeuvres/manoeuvre.ts";
import { about, between, cited, forbid, msg, refuse } from "../messages.ts";
import { shotLosses } from "../odds/blow.ts";
import { oddsOfLosses } from "../odds/losses.ts";
import { spendBlow } from "../round/allowances.ts";
import { expose } from "../round/shooting-while-engaged.ts";
import type { AttackWeapon, Fight, Fighter, Weapon } from "../types.ts";
import { rouse } from "../wounds/conditions.ts";
import { usesSectionTen } from "./firearms.ts";
import { resolveShot, SHOT_DICE } from "./shot.ts";

export function formulaOf(firearm: Weapon): Dice {
  return firearm.shot ? parseDice(firearm.shot) : D20;
}

/** A rifle held in one hand keeps half of its formula's bonus, rounded down (5). */
function shotTerms(attempt: Attempt, firearm: Weapon): Term[] {
  const { by } = attempt;
  const oneHanded = firearm.hands === 2 && (inHand(by).length > 1 || usableHands(by) < 2);
  const lost = oneHanded ? Math.ceil(Math.max(formulaOf(firearm).flat, 0) / 2) : 0;
  const shot = sum(by).plus("oneHanded", -lost);
  return shot.plus("modifier", MODIFIER.of(attempt)).for("shot", oneHanded ? 1 : firearm.hands);
}

function cannotFireWith(fight: Fight, by: Fighter, { item }: AttackWeapon): Refusal | null {
  if (item?.class !== "firearm") return forbid("noFirearm", by);
  return item.damaged ? refuse("damaged", by, { weapon: item.name }) : cannotWield(fight, by, item);
}

function hitQuestion({ fight, by, target }: Attempt, total: number): Question {
  return {
    id: "hit",
    fighter: by.id,
    forGm: true,
    words: between("Shot.question", by, target, { total: secret(total, by) }),
    options: ["hit", "miss"].map((id) => ({ id, label: msg(`Shot.${id}`) })),
    // With no GM to read it, as in a rehearsal, it must beat what section 10 asks at short range.
    best: () => (total > fight.settings.requiredShort ? "hit" : "miss"),
  };
}

export const fire = manoeuvre({
  id: "fire",
  rule: "4.7",
  listed: (settings) => !usesSectionTen(settings),
  uses: { refusal: cannotFireWith, picky: true },
  options: [MODIFIER, PIERCE_MODIFIER, DAMAGE_MODIFIER],
  dice: ["shot", ...SHOT_DICE],
  run(play, attempt) {
    const { by, target, weapon } = attempt;
    const firearm = weapon.item as Weapon;
    spendBlow(play.fight, by);
    play.open(between("Title.fire", by, target, { means: cited(firearm) }));
    const roll = play.roll("shot", formulaOf(firearm), by, shotTerms(attempt, firearm));
    play.tell("4.7", about("Shot.rolled", by), roll);
    expose(play, by, target);
    const answer = play.ask(() => hitQuestion(attempt, roll.total));
    rouse(play, target);
    if (answer.option === "hit") resolveShot(play, { ...attempt, firearm });
    else play.conclude(between("Shot.missed", by, target), "miss");
  },
  odds: (attempt) => ({
    ...oddsOfLosses(attempt.target, 1, shotLosses({ ...attempt, firearm: attempt.weapon.item as Weapon })),
    ifHit: true,
  }),
});
