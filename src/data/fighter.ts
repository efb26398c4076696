import { type Orders, STANCES, type Tally } from "../rules/engine/fight.ts";
import type { PoolSpec, Profile } from "../rules/engine/profile.ts";
import { choice, richText, type Schema, whole } from "./fields.ts";
import { formatField, migrate, type Migrations, type Source } from "./format.ts";

const { ArrayField, NumberField, SchemaField, StringField } = foundry.data.fields;
const { getProperty, setProperty } = foundry.utils;

export const COUNTER_ORDERS = ["ask", "take", "decline"] as const;

/** Besides these, `orders.target` takes the UUID of a token, or of a linked actor. */
export const TARGET_ORDERS = ["nearest", "weakest"] as const;
/** The person is the GM for an enemy, and its player for a character. */
export const PLAYED_BY = ["orders", "person"] as const;
/** Longer than any UUID of a fighter. */
const MAX_TARGET = 100;

export function defenceOrders(profile: Profile): string[] {
  return ["ask", "best", ...profile.defences];
}

/** The first is to aim nowhere. */
export function aimOrders(profile: Profile): string[] {
  return ["", ...(profile.zones ?? [])];
}

/** In characters. Every card that names the fighter holds a copy. */
const MAX_TALLY = 10_000;

function isTally(json: unknown): boolean {
  const tally: unknown = JSON.parse(String(json));
  if (typeof tally !== "object" || tally === null || Array.isArray(tally)) return false;
  const isList = (value: unknown) => Array.isArray(value) && value.every((entry) => typeof entry === "string");
  return (
    String(json).length <= MAX_TALLY && Object.values(tally).every((value) => Number.isFinite(value) || isList(value))
  );
}

/** JSON text, because Foundry merges stored objects and a tally must be replaced whole. */
function tallyField() {
  return new StringField({ required: true, nullable: false, blank: false, initial: "{}", validate: isTally });
}

/** `of` is the combat in which they were counted, empty outside one, and `at` its round. */
function talliesSchema() {
  const of = new StringField({ required: true, nullable: false, blank: true, initial: "" });
  return { round: tallyField(), combat: tallyField(), of, at: whole(0, 0) };
}

function commonSchema(profile: Profile, enemy: boolean) {
  return {
    format: formatField(),
    orders: new SchemaField({
      defence: choice(defenceOrders(profile), enemy ? "best" : "ask"),
      counters: choice(COUNTER_ORDERS, enemy ? "take" : "ask"),
      aim: choice(aimOrders(profile), ""),
      target: new StringField({
        required: true,
        nullable: false,
        blank: false,
        initial: "nearest",
        validate: (target: unknown) => String(target).length <= MAX_TARGET,
      }),
      stance: choice(STANCES, "close"),
      playedBy: choice(PLAYED_BY, enemy ? "orders" : "person"),
      /** The table reads it, and the rules never do: a rehearsal or a case rolls for everyone. */
      realDice: new foundry.data.fields.BooleanField({ initial: false }),
    }),
    /** The last that were written. `aside` keeps those of the other combats that the fighter is in. */
    tally: new SchemaField({ ...talliesSchema(), aside: new ArrayField(new SchemaField(talliesSchema())) }),
    /** The table's stamp, by which a write is known to have landed. */
    applied: new NumberField({ required: true, nullable: false, initial: 0 }),
    biography: richText(),
  };
}

function poolField({ initial, max }: PoolSpec) {
  const value = whole(initial);
  return max === undefined ? new SchemaField({ value }) : new SchemaField({ value, max: whole(max, 0) });
}

const MIGRATIONS: Migrations = {
  2({ tally }) {
    const counts = Object(tally) as Source;
    if ("bout" in counts) counts.combat ??= counts.bout;
    delete counts.bout;
  },
};

type CommonSchema = ReturnType<typeof commonSchema>;

/** What the actors of every ruleset store. */
export abstract class FighterModel extends foundry.abstract.TypeDataModel<CommonSchema, Actor.Implementation> {
  protected static fighterSchema(profile: Profile, enemy: boolean, own: Schema): CommonSchema {
    const pools = Object.fromEntries(profile.pools.map((pool) => [pool.id, poolField(pool)]));
    return { ...pools, ...own, ...commonSchema(profile, enemy) };
  }

  static override migrateData(source: Record<string, unknown>) {
    return super.migrateData(migrate(source, MIGRATIONS));
  }

  abstract get profile(): Profile;

  /** The ruleset's `fighter.sheet`, with Active Effects applied. */
  abstract toSheet(): object;

  get isEnemy(): boolean {
    return this.parent.type === this.profile.actorTypes.enemy;
  }

  /** Of the pools that have one, with Active Effects applied. */
  toMaxima(): Record<string, number> {
    const capped = this.profile.pools.filter(({ max }) => max !== undefined);
    const maximumOf = ({ id, max, fixed }: PoolSpec) => Number(fixed ? max : getProperty(this, `${id}.max`));
    return Object.fromEntries(capped.map((pool) => [pool.id, maximumOf(pool)]));
  }

  /** From the source, since the table writes them back, and within bounds. Harm may pass the end of its track. */
  toPools(): Record<string, number> {
    const maxima = this.toMaxima();
    const valueOf = ({ id, harm }: PoolSpec) =>
      Math.clamp(Number(getProperty(this._source, `${id}.value`)), 0, harm ? Infinity : (maxima[id] ?? Infinity));
    return Object.fromEntries(this.profile.pools.map((pool) => [pool.id, valueOf(pool)]));
  }

  /** Gives tokens' bars the figures that the rules read. Call it once every effect has been applied. */
  preparePools(): void {
    for (const [id, value] of Object.entries(this.toPools())) setProperty(this, `${id}.value`, value);
    for (const [id, max] of Object.entries(this.toMaxima())) setProperty(this, `${id}.max`, max);
  }

  /** Play on takes its turns, and nobody is waited for. */
  get playsByOrders(): boolean {
    return this.orders.playedBy === "orders";
  }

  /** A character whose player is away: its orders also defend it, and Foundry rolls its dice. */
  get isHandedOver(): boolean {
    return this.playsByOrders && !this.isEnemy;
  }

  /** Those that a rule reads, and that a card therefore keeps. */
  toOrders(): Orders {
    const { defence, counters, aim } = this.orders;
    return {
      defence,
      counters: COUNTER_ORDERS.find((order) => order === counters) ?? "ask",
      ...(aim && { aim }),
      ...(this.isHandedOver && { handedOver: true }),
    };
  }

  toTally(span: "round" | "combat"): Tally {
    return JSON.parse(this._source.tally[span]) as Tally;
  }
}
