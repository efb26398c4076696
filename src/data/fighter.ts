import type { Orders, Tally } from "../rules/engine/fight.ts";
import type { PoolSpec, Profile } from "../rules/engine/profile.ts";
import { choice, richText, type Schema, whole } from "./fields.ts";
import { formatField, migrate, type Migrations, type Source } from "./format.ts";

const { NumberField, SchemaField, StringField } = foundry.data.fields;

export const COUNTER_ORDERS = ["ask", "take", "decline"] as const;

export function defenceOrders(profile: Profile): string[] {
  return ["ask", "best", ...profile.defences];
}

/** The first is to aim nowhere. */
export function aimOrders(profile: Profile): string[] {
  return ["", ...(profile.zones ?? [])];
}

function isTally(json: unknown): boolean {
  const tally: unknown = JSON.parse(String(json));
  return typeof tally === "object" && tally !== null && !Array.isArray(tally);
}

/** JSON text, because Foundry merges stored objects and a tally must be replaced whole. */
function tallyField() {
  return new StringField({ required: true, nullable: false, blank: false, initial: "{}", validate: isTally });
}

function commonSchema(profile: Profile, enemy: boolean) {
  return {
    format: formatField(),
    orders: new SchemaField({
      defence: choice(defenceOrders(profile), enemy ? "best" : "ask"),
      counters: choice(COUNTER_ORDERS, enemy ? "take" : "ask"),
      aim: choice(aimOrders(profile), ""),
    }),
    tally: new SchemaField({ round: tallyField(), combat: tallyField() }),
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

  /** From the source, since the table writes them back and must not store what an effect added. */
  toPools(): Record<string, number> {
    const stored = (id: string) => Number(foundry.utils.getProperty(this._source, `${id}.value`));
    return Object.fromEntries(this.profile.pools.map(({ id }) => [id, stored(id)]));
  }

  toOrders(): Orders {
    const { defence, counters, aim } = this.orders;
    return { defence, counters: COUNTER_ORDERS.find((order) => order === counters) ?? "ask", ...(aim && { aim }) };
  }

  toTally(span: "round" | "combat"): Tally {
    return JSON.parse(this._source.tally[span]) as Tally;
  }
}
