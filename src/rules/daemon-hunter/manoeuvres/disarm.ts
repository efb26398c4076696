/** 6.4: disarming. */
import type { Refusal } from "../../engine/action.ts";
import { handOver } from "../../engine/fighter.ts";
import type { Rolled } from "../../engine/play.ts";
import type { Term } from "../../engine/terms.ts";
import { type Attack, ATTACK_OPTIONS, attackTerms, rollAttack } from "../blow/attack.ts";
import { chooseDefence, type Defence, parryingWeapon, rollDefence } from "../blow/defence.ts";
import { modified } from "../blow/modifiers.ts";
import { missesOutright } from "../blow/natural-rolls.ts";
import { foil } from "../blow/sequence.ts";
import { inHand, isNatural } from "../fighter/hands.ts";
import { sum } from "../fighter/sums.ts";
import { cannotStrikeWith } from "../fighter/weapons.ts";
import { about, between, refuse } from "../messages.ts";
import { chanceToLead } from "../odds/chances.ts";
import { chanceToConnect } from "../odds/landings.ts";
import { oddsOfLosses } from "../odds/losses.ts";
import { cannotReach } from "../round/engagement.ts";
import { OPPOSED_INITIATIVE_DICE, opposedInitiative } from "../round/initiative.ts";
import { CONTEST_DICE, strengthContest, strengthTerms } from "../round/strength-contests.ts";
import type { ArmedPair, Fighter, Play, Weapon } from "../types.ts";
import { steelAgainstFlesh } from "../unarmed/bare-strikes.ts";
import { wearFirearm } from "../unarmed/butt-strikes.ts";
import { beginAttack, CONNECT_DICE, type Venture, ventureOdds, worthAgainst } from "./connect.ts";
import { noteOpening } from "./holds.ts";
import { attackIn, type Attempt, manoeuvre } from "./manoeuvre.ts";

/** The lead that takes the weapon, in the contest or over a dodge. */
const NEEDED_LEAD = 4;
/** In metres beyond its owner (9). */
const THROWN_FAR = 6;

function droppable(target: Fighter): Weapon | undefined {
  return inHand(target).find((weapon) => !isNatural(weapon));
}

export function holdsNothing(target: Fighter): Refusal | null {
  return droppable(target) ? null : refuse("nothingHeld", target);
}

/** The contest takes the parry's place, with its modifier and the bonus of a weapon against bare hands (4.4). */
function resistingTerms({ target, weapon }: Attack, parry: Defence): Term[] {
  const using = parryingWeapon(parry);
  return modified([...strengthTerms(target), ...(using ? steelAgainstFlesh(weapon, using) : [])], parry.modifier);
}

function ventureOf(attempt: Attempt): Venture {
  const { by, target, weapon } = attempt;
  const hold = weapon.kind === "bare" ? sum(by).unarmed("hold").flat() : [];
  const attack = attackIn(attempt, [...attackTerms(by, weapon), ...hold]);
  const chanceAgainst = (defence: Defence | null) => {
    if (!droppable(target)) return 0;
    if (defence?.kind !== "parry") return chanceToConnect(attack, defence, NEEDED_LEAD);
    const wins = chanceToLead(strengthTerms(by), resistingTerms(attack, defence), NEEDED_LEAD);
    return chanceToConnect(attack, null) * wins;
  };
  return { attack, odds: (defence) => oddsOfLosses(target, chanceAgainst(defence)) };
}

/** A bare-handed attacker takes the weapon: at once after a parry, otherwise if it is the quicker. */
export function takeWeapon(play: Play, { by, target, weapon }: ArmedPair, parried: boolean): void {
  const held = droppable(target);
  if (!held) return play.conclude(between("Disarm.nothing", by, target), "neutral");
  const taken = weapon.kind === "bare" && (parried || isQuicker(play, by, target));
  if (taken) handOver(target, by, held.id, "hand");
  else play.drop(target, held.id, parried ? {} : { awayFrom: by.id, metres: THROWN_FAR });
  const outcome = taken ? "taken" : parried ? "nearby" : "far";
  play.conclude(between(`Disarm.${outcome}`, by, target, { weapon: held.name }), "hit");
}

function isQuicker(play: Play, by: Fighter, target: Fighter): boolean {
  const { rolls, lead } = opposedInitiative(play, by, target);
  play.tell("6.4", about(lead > 0 ? "Disarm.caught" : "Disarm.notCaught", by), ...rolls);
  return lead > 0;
}

/** A parry is spent but not rolled, even after a natural 20. @returns the attacker's lead in the contest. */
function wrestle(play: Play, attack: Attack, roll: Rolled, parry: Defence): number {
  const { by, target } = attack;
  play.tell("6.4", about("Disarm.parry", target), roll);
  const lead = strengthContest(play, "6.4", attack, strengthTerms(by), resistingTerms(attack, parry));
  wearFirearm(play, "breakageOpposed", target, parryingWeapon(parry), false);
  if (lead < NEEDED_LEAD) noteOpening(attack, parryingWeapon(parry));
  return lead;
}

function resolve(play: Play, venture: Venture, roll: Rolled): void {
  const { attack } = venture;
  const defence = chooseDefence(play, attack, worthAgainst(venture));
  const parried = defence?.kind === "parry";
  const lead = parried ? wrestle(play, attack, roll, defence) : rollDefence(play, attack, roll, defence).lead;
  if (lead >= NEEDED_LEAD) takeWeapon(play, attack, parried);
  else if (parried || lead > 0) play.conclude(between("Disarm.kept", attack.by, attack.target), "defended");
  else foil(play, attack, defence);
}

export const disarm = manoeuvre({
  id: "disarm",
  rule: "6.4",
  uses: { refusal: cannotStrikeWith },
  options: ATTACK_OPTIONS,
  dice: [...CONNECT_DICE, ...CONTEST_DICE, ...OPPOSED_INITIATIVE_DICE, "breakage"],
  refusal: (attempt) => cannotReach(attempt) ?? holdsNothing(attempt.target),
  run(play, attempt) {
    const venture = ventureOf(attempt);
    beginAttack(play, "disarm", attempt);
    const roll = rollAttack(play, venture.attack);
    const missed = missesOutright(play, attempt, roll);
    if (!missed) resolve(play, venture, roll);
    wearFirearm(play, "breakage", attempt.by, attempt.weapon.item, missed);
  },
  odds: (attempt, defence) => ventureOdds(attempt.fight, ventureOf(attempt), defence),
});
