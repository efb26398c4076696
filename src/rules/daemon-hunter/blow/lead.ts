/** 3.5: the table of leads, and what comes of it: contests, pushes, falls, lost weapons and counter-attacks. */
import { D6 } from "../../engine/dice.ts";
import { loseWeapon } from "../fighter/hands.ts";
import { PIN_DICE } from "../manoeuvres/tackle-pin.ts";
import { about, between, msg } from "../messages.ts";
import { hasActed } from "../round/allowances.ts";
import { ENGAGED, isEngaged } from "../round/engagement.ts";
import { OPPOSED_INITIATIVE_DICE, opposedInitiative } from "../round/initiative.ts";
import { CONTEST_DICE, strengthContest } from "../round/strength-contests.ts";
import type { DefenceKind, Fighter, Pair, Play } from "../types.ts";
import { knockDown, mayFall } from "../wounds/conditions.ts";
import type { Attack, Blow } from "./attack.ts";
import type { Damage } from "./damage.ts";
import { type Clash, parryingWeapon } from "./defence.ts";

/** From the least to the best: in place of the defender's own turn, free, and free with no defence allowed. */
const COUNTERS = ["replace", "free", "unstoppable"] as const;
type Counter = (typeof COUNTERS)[number];

export interface Cell {
  result: "contest" | "graze" | "lands" | "parried" | "dodged";
  pushed?: "attacker" | "defender";
  /** The chance in percent that the defender falls. */
  prone?: number;
  disarmed?: "attacker" | "defender";
  /** The blow does `EXTRA_DAMAGE`. */
  extra?: boolean;
  counter?: Counter;
  /** The counter needs a win on an opposed initiative roll. */
  ifQuicker?: boolean;
}

type Line = { upTo: number } & Record<DefenceKind, { attacker: Cell; defender: Cell }>;

/** For each defence, the cell when the attacker is ahead and the cell when the defender is. */
// prettier-ignore
const TABLE: readonly Line[] = [
  { upTo: 3,
    parry: { attacker: { result: "contest" },
             defender: { result: "contest" } },
    dodge: { attacker: { result: "graze" },
             defender: { result: "graze" } } },
  { upTo: 9,
    parry: { attacker: { result: "lands" },
             defender: { result: "parried" } },
    dodge: { attacker: { result: "lands" },
             defender: { result: "dodged" } } },
  { upTo: 15,
    parry: { attacker: { result: "lands", pushed: "defender" },
             defender: { result: "parried", pushed: "attacker" } },
    dodge: { attacker: { result: "lands", prone: 50 },
             defender: { result: "dodged", counter: "replace" } } },
  { upTo: 20,
    parry: { attacker: { result: "lands", prone: 50 },
             defender: { result: "parried", counter: "free", ifQuicker: true } },
    dodge: { attacker: { result: "lands", prone: 100 },
             defender: { result: "dodged", counter: "free" } } },
  { upTo: Infinity,
    parry: { attacker: { result: "lands", prone: 50, disarmed: "defender" },
             defender: { result: "parried", disarmed: "attacker" } },
    dodge: { attacker: { result: "lands", prone: 100, extra: true },
             defender: { result: "dodged", counter: "unstoppable" } } },
];

/** What the Strength contest of the first line turns into. */
const CONTEST: Record<"won" | "lost", Cell> = {
  won: { result: "lands" },
  lost: { result: "parried", pushed: "attacker" },
};

/** Against no defence the table is not used (3.3). */
export const UNDEFENDED: Cell = { result: "lands" };

export const EXTRA_DAMAGE = D6;

export const LEAD_DICE = [...CONTEST_DICE, ...OPPOSED_INITIATIVE_DICE, ...PIN_DICE, "trip", "extra"];

/** @param lead the attacker's, negative when it is behind. */
export function cellAt(kind: DefenceKind, lead: number): Cell {
  const line = TABLE.find(({ upTo }) => Math.abs(lead) <= upTo) as Line;
  return line[kind][lead > 0 ? "attacker" : "defender"];
}

/** The blow's damage as a cell has it. On a graze every damage die counts as 1. */
export function damageIn({ result, extra }: Cell, { weapon, damage }: Blow, level: number): Damage {
  const minimum = result === "graze";
  return { die: "damage", dice: weapon.dice, terms: damage, level, minimum, extra: extra ? EXTRA_DAMAGE : undefined };
}

/** Reads the table and applies its side effects, which happen whether or not the blow then pierces. */
export function readLead(play: Play, attack: Attack, { defence, lead }: Clash, exchange: Exchange): Cell {
  if (!defence) return UNDEFENDED;
  const { by, target, weapon } = attack;
  let cell = cellAt(defence.kind, lead);
  play.tell("3.5", msg(`Lead.${cell.result}`));
  if (cell.result === "contest") cell = strengthContest(play, "3.5", attack) > 0 ? CONTEST.won : CONTEST.lost;

  if (cell.pushed === "attacker") exchange.push("3.5", by, target);
  if (cell.pushed === "defender") exchange.push("3.5", target, by);
  if (cell.prone === 100) knockDown(play, "3.5", target);
  else if (cell.prone) mayFall(play, "3.5", "trip", target, cell.prone);
  if (cell.disarmed === "attacker") loseWeapon(play, "3.5", by, weapon.item?.id);
  if (cell.disarmed === "defender") loseWeapon(play, "3.5", target, parryingWeapon(defence)?.id);
  if (cell.counter && exchange.allowsCounters && (!cell.ifQuicker || isQuicker(play, target, by))) {
    exchange.offer({ by: target, target: by, counter: cell.counter });
  }
  return cell;
}

/** The defender needs the higher total. */
function isQuicker(play: Play, defender: Fighter, attacker: Fighter): boolean {
  const { rolls, lead } = opposedInitiative(play, attacker, defender);
  play.tell("3.5", about(lead < 0 ? "Counter.quicker" : "Counter.slower", defender), ...rolls);
  return lead < 0;
}

/** A counter-attack that a defender has earned. `counters.ts` plays it. */
export interface Offer extends Pair {
  counter: Counter;
}

/** The pushes and counter-attacks that one action's blows have earned. They wait for the last of those blows (2.6). */
export class Exchange {
  private readonly pushes: { who: Fighter; from: Fighter }[] = [];
  readonly offers: Offer[] = [];

  /** @param allowsCounters false within a counter, or a taunt (6.12). */
  constructor(
    private readonly play: Play,
    readonly allowsCounters = true,
  ) {}

  /** A wall or another token stops the move. */
  push(rule: string, who: Fighter, from: Fighter): void {
    const { play } = this;
    if (this.pushes.some((push) => push.who === who && push.from === from)) return;
    if (play.fight.cornered[who.id]?.includes(from.id)) return play.announce(rule, about("Push.cornered", who));
    this.pushes.push({ who, from });
    play.announce(rule, between("Push.pushed", from, who));
  }

  /** Each is moved straight back until it is no longer engaged. */
  carryOutPushes(): void {
    const { play } = this;
    for (const { who, from } of this.pushes) {
      (play.facts.pushed ??= []).push(who.id);
      if (isEngaged(play.fight, who, from)) play.move(who, "away", from, ENGAGED);
    }
  }

  /** A defender who earns several counters keeps the best. */
  offer(offer: Offer): void {
    const { by, counter } = offer;
    if (counter === "replace" && hasActed(this.play.fight, by)) return;
    const earlier = this.offers.find((other) => other.by === by);
    if (earlier && COUNTERS.indexOf(earlier.counter) >= COUNTERS.indexOf(counter)) return;
    if (earlier) earlier.counter = counter;
    else this.offers.push(offer);
    this.play.facts.counter = counter;
    this.play.announce("3.5", about(`Counter.${counter}`, by));
  }
}
