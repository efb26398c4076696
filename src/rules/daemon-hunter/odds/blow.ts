/** The exact odds of one blow, shot or throw, aimed or not, and of the shot that may follow a bayonet. */
import type { Odds } from "../../engine/odds.ts";
import { sumOf } from "../../engine/terms.ts";
import type { Blow } from "../blow/attack.ts";
import { damageAfter } from "../blow/damage.ts";
import { type DefenceOdds, oddsAgainst } from "../blow/defence.ts";
import { SHRED } from "../blow/pierce.ts";
import { acOf } from "../fighter/armour.ts";
import { shareOfHp } from "../fighter/hit-points.ts";
import { traitsOf } from "../fighter/natures.ts";
import { shotDamageOf, shotPierceTerms, type SureShot } from "../shooting/shot.ts";
import { toughnessOf } from "../traits/toughness.ts";
import type { Fight, Fighter, Weapon } from "../types.ts";
import { type Figures, fits, type Injury, injuryOf, rowsFor, type Wound } from "../wounds/table.ts";
import { chanceAbove } from "./chances.ts";
import { byRank, LANDINGS, type Landings, landingsOf, rankOf } from "./landings.ts";
import * as loss from "./losses.ts";
import { risksOf, rolledSpread } from "./risk.ts";

type Losses = loss.Losses;

/** A class of rolls that the table of 7.1 cannot tell apart, with one margin that stands for them all. */
interface Share {
  margin: number;
  chance: number;
}

function marksOf(rows: readonly Wound[], figure: "hit" | "pierce"): number[] {
  return [...new Set(rows.map((row) => row[figure]))].sort((a, b) => a - b);
}

/** Of the pierce dice from `first` to `last`, those that get through. */
function pierceShares(blow: Blow, rows: readonly Wound[], first: number, last: number): Share[] {
  const marks = marksOf(rows, "pierce");
  const edge = sumOf(blow.pierce) - acOf(blow.target);
  const shares = new Map<number, Share>();
  for (let die = Math.max(first, Math.floor(-edge) + 1); die <= last; die++) {
    const rank = rankOf(die + edge, marks);
    shares.set(rank, { margin: die + edge, chance: (shares.get(rank)?.chance ?? 0) + 1 / 20 });
  }
  return [...shares.values()];
}

/** What a wound takes at once, on top of the damage. */
function injuryLosses(target: Fighter, { harm }: Injury): Losses {
  if (harm.dies) return loss.sureLoss(target.pools.hp);
  if (harm.losesHalf) return loss.sureLoss(shareOfHp(target, 1 / 2));
  if (harm.cut) return loss.cutLosses(target, false);
  return harm.bleedsNow && traitsOf(target).bleeds ? loss.diceLosses(harm.bleedsNow) : loss.sureLoss(0);
}

class BlowChances {
  readonly hit: number;
  readonly wounds: Record<string, number> = {};
  private readonly rows: readonly Wound[];
  private readonly marks: number[];
  private readonly ranks: Float64Array[];

  constructor(
    private readonly blow: Blow,
    landings: Landings,
  ) {
    this.rows = blow.aim ? rowsFor(blow.aim.zone, blow.weapon) : [];
    this.marks = marksOf(this.rows, "hit");
    this.ranks = byRank(landings, this.marks);
    this.hit = this.ranks.reduce((total, chances) => chances.reduce((sum, chance) => sum + chance, total), 0);
    for (const row of this.rows) this.wounds[injuryOf(row, false, blow).wound.id] = 0;
  }

  /** The losses when the pierce die is from `first` to `last` and gets through. It counts the wounds on the way. */
  losses(first: number, last: number): Losses {
    const { target } = this.blow;
    const losses: Losses = new Map();
    for (const [slot, dealt] of this.damageBySlot(pierceShares(this.blow, this.rows, first, last)).entries()) {
      if (dealt.size === 0) continue;
      const row = this.rows[Math.floor(slot / 2)];
      const injury = row && injuryOf(row, slot % 2 === 1, this.blow);
      const more = injury ? injuryLosses(target, injury) : loss.sureLoss(0);
      loss.addBoth(losses, target, loss.withBleeding(target, dealt), more);
      // Any damage kills a fighter who is down, and the dead take no wound.
      if (!injury || target.pools.hp <= 0) continue;
      for (const chance of dealt.values()) this.wounds[injury.wound.id] = (this.wounds[injury.wound.id] ?? 0) + chance;
    }
    return losses;
  }

  /** The damage dealt: two slots for each row, plain then critical, and a last one for no wound. */
  private damageBySlot(pierces: Share[]): Losses[] {
    const { blow, rows } = this;
    const [bonus, toughness, hp] = [sumOf(blow.damage), toughnessOf(blow.target), blow.target.pools.hp];
    const slots = Array.from({ length: 2 * rows.length + 1 }, (): Losses => new Map());
    LANDINGS.forEach((landing, index) => {
      if (!this.ranks.some((chances) => chances[index])) return;
      const { least, chances } = rolledSpread(blow.weapon.dice, landing);
      this.ranks.forEach((landings, rank) => {
        const lands = landings[index];
        if (!lands) return;
        const margin = (this.marks[rank - 1] ?? -Infinity) + 1;
        for (const pierce of pierces) {
          for (let offset = 0; offset < chances.length; offset++) {
            const rolled = least + offset + bonus;
            const row = firstFit(rows, {
              hit: margin,
              pierce: pierce.margin,
              damage: damageAfter(rolled, 0, toughness),
            });
            const slot = slots[2 * row + Number(row < rows.length && landing.level > 0)] as Losses;
            const chance = lands * pierce.chance * (chances[offset] ?? 0);
            loss.addLoss(slot, Math.min(damageAfter(rolled, landing.level, toughness), hp), chance);
          }
        }
      });
    });
    return slots;
  }
}

/** The index of the first row that fits, or the number of rows. */
function firstFit(rows: readonly Wound[], figures: Figures): number {
  const index = rows.findIndex((row) => fits(row, figures));
  return index < 0 ? rows.length : index;
}

/** 6.11. @param shredded the chance of each loss of AC just before it (3.8). */
export function shotLosses(shot: SureShot, shredded = loss.sureLoss(0)): Losses {
  const { target } = shot;
  const [bonus, ac] = [sumOf(shotPierceTerms(shot)), acOf(target)];
  let pierces = 0;
  for (const [lost, chance] of shredded) pierces += chance * chanceAbove(bonus, Math.max(ac - lost, 0));
  const losses: Losses = new Map([[0, 1 - pierces]]);
  const { dice, terms } = shotDamageOf(shot);
  const damage = loss.damageLosses(target, dice, sumOf(terms));
  for (const [amount, chance] of damage) loss.addLoss(losses, amount, pierces * chance);
  return losses;
}

/** The shot follows any thrust that lands, pierced or not; after a natural 20 it meets less armour. */
function lossesWithShot({ by, target }: Blow, firearm: Weapon, chances: BlowChances): Losses {
  const losses: Losses = new Map();
  const ways = [
    { first: 1, last: 19, shredded: loss.sureLoss(0) },
    { first: 20, last: 20, shredded: loss.diceLosses(SHRED) },
  ];
  for (const { first, last, shredded } of ways) {
    const thrust = chances.losses(first, last);
    const pierced = [...thrust.values()].reduce((total, chance) => total + chance, 0);
    loss.addLoss(thrust, 0, (chances.hit * (last - first + 1)) / 20 - pierced);
    loss.addBoth(losses, target, thrust, shotLosses({ by, target, firearm }, shredded));
  }
  return losses;
}

export function oddsOfLandings(blow: Blow, landings: Landings): Odds {
  const chances = new BlowChances(blow, landings);
  const losses = blow.shot ? lossesWithShot(blow, blow.shot, chances) : chances.losses(1, 20);
  const odds = loss.oddsOfLosses(blow.target, chances.hit, losses, 1);
  return blow.aim ? { ...odds, wounds: chances.wounds } : odds;
}

export function defenceOddsOf(blow: Blow): DefenceOdds {
  return {
    risks: (defences) => risksOf(blow, defences),
    odds: (defence) => oddsOfLandings(blow, landingsOf(blow, defence)),
  };
}

export function blowOdds(fight: Fight, blow: Blow, defence?: string): Odds {
  return oddsAgainst(fight, blow, defenceOddsOf(blow), defence);
}
