/** A card that reaches many fighters: a first row for what they share, then a short one for each. */
import type { Row } from "./account.ts";
import { type Dice, formatDice } from "./dice.ts";
import type { Fighter, Game } from "./fight.ts";
import { has } from "./fighter.ts";
import { type Message, msg, named } from "./message.ts";
import { asSum, type Play } from "./play.ts";

/** Who rolls the dice of a trap or a fall. No user owns it. */
export const NOBODY = { id: "" };

const EACH = "Intervention.each";

export function openRowOf(play: Play, fighter: { id: string }): void {
  play.open(msg(EACH, { name: named(fighter) }));
}

/** Opens a row for each fighter, and plays it for those who live. */
export function forEachLiving<G extends Game>(
  play: Play<G>,
  fighters: readonly Fighter<G>[],
  playRow: (fighter: Fighter<G>) => void,
): void {
  for (const fighter of fighters) {
    if (has(fighter, "dead")) tellDead(play, fighter);
    else {
      openRowOf(play, fighter);
      playRow(fighter);
    }
  }
}

export function tellDead(play: Play, fighter: Fighter): void {
  openRowOf(play, fighter);
  play.conclude(msg("Intervention.dead", { name: named(fighter) }), "neutral");
}

/** Such a row is drawn on one line, and is kept from those who may not know of its fighter. */
export function isOneOfMany({ title }: Row): boolean {
  return title.key === EACH;
}

/** The name that the GM gave, or else the intervention's own. */
export function titleOf(id: string, name = ""): Message {
  return name.trim() ? msg("Intervention.named", { name: name.trim() }) : msg(`Intervention.Title.${id}`);
}

export interface Amount {
  rule: string;
  die: "damage" | "healing";
  dice: Dice;
  by?: { id: string };
}

/** Rolls once for everyone, and concludes the open row with the result, which is never below 0. */
export function rollAmount(play: Play, { rule, die, dice, by = NOBODY }: Amount): number {
  const rolled = dice.groups.length > 0 ? play.roll(die, dice, by) : undefined;
  const amount = Math.max(rolled?.total ?? dice.flat, 0);
  if (rolled) {
    // The total is told to everyone, so that it keeps no secret.
    const sum = { ...asSum(rolled, msg(`Intervention.Sum.${die}`)), unmodified: true };
    play.tell(rule, msg("Intervention.rolledOnce", { dice: formatDice(dice) }), sum);
  }
  play.conclude(msg(`Intervention.Total.${die}`, { amount }), "neutral");
  return amount;
}
