/** 7.1, 10.4: aiming a blow or a shot, and inflicting the wound that `table.ts` gives for it. */
import type { Field } from "../../engine/field.ts";
import { SIDES } from "../../engine/fight.ts";
import { effectOf, has, putEffect } from "../../engine/fighter.ts";
import { type Message, secret } from "../../engine/message.ts";
import { bleed } from "../blow/damage.ts";
import { freeHands, heldOn, inGrip, loseWeapon, weaponSide } from "../fighter/hands.ts";
import { isUp, kill, loseHp, shareOfHp } from "../fighter/hit-points.ts";
import { CUT_DICE, cutThroatOf } from "../manoeuvres/cut-table.ts";
import { rollStun, STUN_DICE } from "../manoeuvres/stun-roll.ts";
import { about, msg, option } from "../messages.ts";
import type { ArmedPair, AttackWeapon, Fighter, Pair, Play, Side } from "../types.ts";
import { knockDown, putOut } from "./conditions.ts";
import { addWound, hasLostBothEyes } from "./living-with-wounds.ts";
import { type Figures, FIGURES, fits, type Injury, injuryOf, rowsFor, type Wound, type Zone, ZONES } from "./table.ts";

export interface Aim {
  zone: Zone;
  /** Undefined leaves it to 7.2's default. */
  side: Side | undefined;
  /** The id of the weapon on that side before the blow. */
  held: string | undefined;
}

export const WOUND_DICE = ["wound", ...STUN_DICE, ...CUT_DICE];

/** The menu draws it as a body, with the wounds that the weapon can cause in each zone. */
export const AIM = {
  ...option.oneOf("aim", ZONES, { names: "Zone" }),
  fields({ weapon }: { weapon: AttackWeapon }): Field[] {
    const zones = ZONES.map((id) => ({ id, wounds: rowsFor(id, weapon).map((wound) => wound.id) }));
    return [{ id: "aim", label: msg("Field.aim"), kind: "body", value: "", zones }];
  },
};

export const AIMED_SIDE = option.oneOf("side", SIDES, { names: "Side", blank: "Field.anySide", more: true });

export function aimAt(target: Fighter, zone: Zone, side?: Side): Aim {
  return { zone, side, held: heldOn(target, side)?.id };
}

/** Only the first row of the zone that fits applies. @param critical the blow is a confirmed critical, of any level. */
export function resolveAim(play: Play, pair: ArmedPair, aim: Aim, figures: Figures, critical: boolean): void {
  const rows = rowsFor(aim.zone, pair.weapon);
  const row = rows.find((candidate) => fits(candidate, figures));
  if (row) {
    play.tell("7.1", thresholds("Aim.met", pair, row, figures));
    return inflict(play, pair, aim, injuryOf(row, critical, pair));
  }
  const gap = (wound: Wound) => shortfalls(wound, figures).reduce((total, short) => total + short);
  const nearest = rows.reduce((best, other) => (best && gap(best) <= gap(other) ? best : other), rows[0]);
  play.announce("7.1", nearest ? thresholds("Aim.missed", pair, nearest, figures) : msg("Aim.noWound"));
}

/** By how much each of `FIGURES` falls short of a row. */
function shortfalls(row: Wound, { hit, pierce, damage }: Figures): number[] {
  return [row.hit - hit, row.pierce - pierce, row.damage - damage].map((gap) => Math.max(gap + 1, 0));
}

/** How each of the three figures stands against a row. */
function thresholds(key: string, { by, target }: Pair, row: Wound, figures: Figures): Message {
  const verdicts = shortfalls(row, figures).map((short, index) => {
    const id = FIGURES[index];
    const data = { figure: msg(`Aim.${id}`), short: id === "damage" ? short : secret(short, by, target) };
    return msg(short > 0 ? "Aim.short" : "Aim.enough", data);
  });
  return msg(key, { wound: msg(`Effect.${row.id}`), verdicts });
}

/** By default the side of the first weapon; for an eye, one that is still there. */
function placeOf(wound: Wound, aim: Aim, target: Fighter): string {
  if (!wound.sided) return "";
  const side = aim.side ?? weaponSide(target);
  if (aim.side || wound.id !== "eyeLost") return side;
  return [side, ...SIDES].find((place) => !effectOf(target, wound.id, place)) ?? side;
}

function inflict(play: Play, pair: ArmedPair, aim: Aim, { wound, critical, harm }: Injury): void {
  const { target } = pair;
  const place = placeOf(wound, aim, target);
  const name = msg(`Effect.${wound.id}`);
  const shown = place ? msg(`Aim.${place}`, { wound: name }) : name;
  play.announce("7.1", about(critical ? "Aim.critical" : "Aim.wound", target, { wound: shown }));
  if (harm.disarms || harm.leaves === "stump") play.announce("7.1", msg(`Aim.maims.${wound.id}`));
  if (harm.losesHalf) return loseHalf(play, target);

  const spared = harm.dies && !kill(play, "7.1", target);
  // One who is spared keeps a wound that can be cared for, and no other.
  if (!spared || wound.care) addWound(target, wound.id, place, critical && !spared);
  if (harm.cut) cutThroatOf(play, target, false);
  if (harm.disarms) dropFrom(play, target, aim);
  if (harm.bleedsNow) bleed(play, "7.1", "wound", target, harm.bleedsNow);
  if (harm.stuns && isUp(target)) play.announce("6.5", rollStun(play, pair).result);
  if (harm.condition === "prone") knockDown(play, "7.1", target);
  else if (harm.condition) {
    putOut(target, harm.condition, null);
    play.announce("7.1", about(`Aim.${harm.condition}`, target));
  }
  if (wound.id === "eyeLost" && hasLostBothEyes(target) && !has(target, "blind")) {
    putEffect(target, "blind");
    play.announce("7.1", about("Aim.blind", target));
  }
}

/** On top of the damage, and with no lasting wound (7.2). */
function loseHalf(play: Play, target: Fighter): void {
  const amount = shareOfHp(target, 1 / 2);
  play.announce("7.2", about("Aim.losesHalf", target, { amount: secret(amount, target) }));
  loseHp(play, target, amount);
}

/** The hand drops what it held before the blow, and whatever has come into it since (7.2). */
function dropFrom(play: Play, target: Fighter, aim: Aim): void {
  loseWeapon(play, "7.2", target, aim.held);
  if (freeHands(target) < 0) loseWeapon(play, "7.2", target, inGrip(target).at(-1)?.id);
}
