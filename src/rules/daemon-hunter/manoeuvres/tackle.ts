/** 6.8: the tackle. The pin that follows it is in `tackle-pin.ts`. */
import { D4 } from "../../engine/dice.ts";
import { has } from "../../engine/fighter.ts";
import { sumOf, type Term } from "../../engine/terms.ts";
import { ATTACK_OPTIONS } from "../blow/attack.ts";
import { DAMAGE_MODIFIER, modified, RUN_MODIFIER } from "../blow/modifiers.ts";
import { hurt, isUp, loseHp } from "../fighter/hit-points.ts";
import { sum } from "../fighter/sums.ts";
import { about, between, msg, refuse } from "../messages.ts";
import { chanceToConnect } from "../odds/landings.ts";
import { diceLosses, oddsOfLosses } from "../odds/losses.ts";
import { tooManyOpponents } from "../round/allowances.ts";
import { isEngaged } from "../round/engagement.ts";
import type { Fighter, Play } from "../types.ts";
import { knockDown } from "../wounds/conditions.ts";
import { beginAttack, CONNECT_DICE, holdSum, rollToConnect, type Venture, ventureOdds } from "./connect.ts";
import { attackIn, type Attempt, manoeuvre } from "./manoeuvre.ts";
import { approachOdds, asDeclared, type Band, cannotRush, rollApproach, RUN, slowed } from "./runs.ts";
import { bulkTerms, PINNED } from "./tackle-pin.ts";

const DAMAGE = D4;

/** End + Spd + AC ÷ 5, flat. */
function impactTerms({ by, given }: Attempt): Term[] {
  return modified([...bulkTerms(by), ...sum(by).bonus("spd").flat()], given.damageModifier);
}

/** A hold + Spd. Of the run's bands, only the slow one changes it. */
function ventureOf(attempt: Attempt, band?: Band): Venture {
  const { fight, by, target } = attempt;
  const declared = attackIn(attempt, holdSum(by).bonus("spd").for("attack"));
  const attack = band === "slow" ? slowed(fight, declared) : declared;
  const losses = diceLosses(DAMAGE, sumOf(impactTerms(attempt)));
  return { attack, odds: (defence) => oddsOfLosses(target, chanceToConnect(attack, defence), losses) };
}

function bringDown(play: Play, attempt: Attempt): void {
  const { by, target } = attempt;
  const damage = play.roll("damage", DAMAGE, by, impactTerms(attempt));
  const count = Math.max(damage.total, 0);
  play.tell("6.8", msg("Damage.flat"), damage);
  knockDown(play, "6.8", target);
  hurt(play, target, count);
  if (isUp(target)) {
    PINNED.put(target, { tackler: by.id });
    play.announce("6.8", between("Tackle.pins", by, target));
  }
  play.conclude(between("Tackle.lands", by, target, { count }), has(target, "dead") ? "death" : "hit");
}

/** A parried tackler takes its own End + Spd. */
function rebound(play: Play, by: Fighter): void {
  const amount = Math.max(by.sheet.bonuses.end + by.sheet.bonuses.spd, 0);
  play.announce("6.8", about("Tackle.rebounds", by, { amount }));
  loseHp(play, by, amount);
}

export const tackle = manoeuvre({
  id: "tackle",
  rule: "6.8",
  options: [...ATTACK_OPTIONS, DAMAGE_MODIFIER, RUN_MODIFIER],
  dice: [RUN.die, ...CONNECT_DICE, "damage"],
  refusal({ fight, by, target, targets }) {
    if (has(by, "prone")) return refuse("prone", by);
    const tooFar = isEngaged(fight, by, target) ? null : cannotRush(fight, by, target);
    return tooFar ?? tooManyOpponents(fight, by, targets);
  },
  run(play, attempt) {
    const { fight, by, target } = attempt;
    beginAttack(play, "tackle", attempt);
    const band = isEngaged(fight, by, target) ? undefined : rollApproach(play, asDeclared(RUN, attempt), attempt);
    if (band === "failed") return;
    const { result } = rollToConnect(play, ventureOf(attempt, band));
    knockDown(play, "6.8", by);
    if (result === "landed") bringDown(play, attempt);
    if (result === "parried") rebound(play, by);
  },
  odds(attempt, defence) {
    const { fight, by, target } = attempt;
    const oddsIn = (band?: Band) => ventureOdds(fight, ventureOf(attempt, band), defence);
    return isEngaged(fight, by, target) ? oddsIn() : approachOdds(asDeclared(RUN, attempt), attempt, oddsIn);
  },
});
