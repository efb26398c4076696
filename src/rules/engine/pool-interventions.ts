/** Harm, healing and rest for a ruleset that has no rules for them: a plain amount, on a chosen pool. */
import { clone, type Fighter, type Game, isSame } from "./fight.ts";
import { stateOf } from "./fighter.ts";
import { AMOUNT, type Control, diceOf, type Intervention, NAME } from "./intervention.ts";
import { forEachLiving, rollAmount, titleOf } from "./many.ts";
import { type Message, msg, named, secret } from "./message.ts";
import type { Play } from "./play.ts";
import type { PoolSpec, Profile } from "./profile.ts";

export interface PoolRules<G extends Game> {
  profile: Profile;
  /** Those that the GM can choose. The first is the default. */
  pools: readonly G["pool"][];
  /** The names of the dice that `suffer` may roll. */
  dice?: readonly string[];
  /** Worsens the pool of a living fighter, and tells what follows by the ruleset's own rules. */
  suffer(play: Play<G>, fighter: Fighter<G>, pool: G["pool"], amount: number): void;
  settle(fighter: Fighter<G>): void;
}

interface Options {
  amount: string | number;
  pool: string;
  name: string;
}

const about = (key: string, fighter: Fighter, data?: Message["data"]) =>
  msg(`Intervention.${key}`, { name: named(fighter), ...data });

/** @param restore gives back all that rest does. */
export function restOf<G extends Game>(restore: (fighter: Fighter<G>) => void, outcome: Message): Intervention<G> {
  return {
    id: "rest",
    dice: [],
    controls: () => [],
    run(play, { fighters }) {
      play.open(titleOf("rest"));
      play.conclude(outcome, "neutral");
      forEachLiving(play, fighters, (fighter) => {
        const before = clone(fighter);
        restore(fighter);
        const isRestored = !isSame(before, fighter);
        play.conclude(about(isRestored ? "rested" : "fresh", fighter), isRestored ? "defended" : "neutral");
      });
    },
  };
}

export function poolInterventions<G extends Game>(rules: PoolRules<G>): Intervention<G>[] {
  const { profile } = rules;
  const labelOf = (pool: string) => msg(`${profile.words}.Pool.${pool}`);
  const choices = rules.pools.map((id) => ({ id, label: labelOf(id) }));
  const value = rules.pools[0] ?? "";
  const pool: Control = { id: "pool", kind: "choice", label: msg("Intervention.Field.pool"), value, options: choices };
  const controls = () => [AMOUNT, pool, NAME];
  const signOf = (id: string) => (profile.pools.find((spec) => spec.id === id)?.harm ? "+" : "−");

  const harm: Intervention<G, Options> = {
    id: "harm",
    dice: ["damage", ...(rules.dice ?? [])],
    controls,
    run(play, { fighters, options }) {
      play.open(titleOf("harm", options.name));
      const amount = rollAmount(play, { rule: "", die: "damage", dice: diceOf(options.amount) });
      forEachLiving(play, fighters, (fighter) => {
        if (amount === 0) return play.conclude(about("unharmed", fighter), "defended");
        const before = stateOf(fighter);
        rules.suffer(play, fighter, options.pool, amount);
        const data = { pool: labelOf(options.pool), change: signOf(options.pool) + amount };
        play.conclude(about("changes", fighter, data), stateOf(fighter) === before ? "hit" : "death");
      });
    },
  };

  const heal: Intervention<G, Options> = {
    id: "heal",
    dice: ["healing"],
    controls,
    run(play, { fighters, options }) {
      play.open(titleOf("heal", options.name));
      const amount = rollAmount(play, { rule: "", die: "healing", dice: diceOf(options.amount) });
      const id: G["pool"] = options.pool;
      forEachLiving(play, fighters, (fighter) => {
        const before = fighter.pools[id];
        fighter.pools[id] += signOf(id) === "+" ? -amount : amount;
        rules.settle(fighter);
        const moved = fighter.pools[id] - before;
        // What stops at the maximum tells how much was missing.
        const change = secret(moved < 0 ? `−${-moved}` : `+${moved}`, fighter);
        play.conclude(about("recovers", fighter, { pool: labelOf(id), change }), "defended");
      });
    },
  };

  const fill = (fighter: Fighter<G>) => {
    for (const spec of profile.pools) fighter.pools[spec.id as G["pool"]] = fullOf(fighter, spec);
    rules.settle(fighter);
  };
  return [harm, heal, restOf(fill, msg("Intervention.restored", { pools: choices.map(({ label }) => label) }))];
}

function fullOf({ sheet }: Fighter, { id, harm, initial }: PoolSpec): number {
  return harm ? 0 : ((sheet as Record<string, number | undefined>)[`${id}Max`] ?? initial);
}
