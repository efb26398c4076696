/**
 * Every effect is stored with the same few fields, and the combat's tally as bare keys. A rule that keeps something in
 * them says once what they mean to it, and uses those names from then on.
 */
import type { Effect, Fighter } from "./fight.ts";
import { count, effectOf, putEffect } from "./fighter.ts";

type Meanings = Record<string, Exclude<keyof Effect, "id">>;
type Meant<Names extends Meanings> = { -readonly [Name in keyof Names]: Effect[Names[Name]] };

export interface EffectKind<Values> {
  /** A copy, or undefined when the fighter does not have it. */
  on(fighter: Fighter): Readonly<Values> | undefined;
  /** Gives it afresh. */
  put(fighter: Fighter, values?: Partial<Values>): void;
  /** Does nothing when the fighter does not have it. */
  update(fighter: Fighter, values: Partial<Values>): void;
}

/** `effectKind("locked", { tries: "stage" })` reads and writes the stored `stage` as `tries`. */
export function effectKind<const Names extends Meanings>(id: string, names: Names): EffectKind<Meant<Names>> {
  const asStored = (values: object) =>
    Object.fromEntries(Object.entries(values).map(([name, value]) => [names[name], value])) as Partial<Effect>;
  const asMeant = (effect: Effect) =>
    Object.fromEntries(Object.entries(names).map(([name, field]) => [name, effect[field]])) as Meant<Names>;
  return {
    on(fighter) {
      const effect = effectOf(fighter, id);
      return effect && asMeant(effect);
    },
    put: (fighter, values = {}) => void putEffect(fighter, id, asStored(values)),
    update(fighter, values) {
      const effect = effectOf(fighter, id);
      if (effect) Object.assign(effect, asStored(values));
    },
  };
}

/** A number that a fighter keeps until the combat ends. It starts at 0. */
export interface CombatCount {
  of(fighter: Fighter): number;
  set(fighter: Fighter, value: number): void;
  clear(fighter: Fighter): void;
}

export function combatCount(key: string): CombatCount {
  return {
    of: (fighter) => count(fighter.combat, key),
    set: (fighter, value) => void (fighter.combat[key] = value),
    clear: (fighter) => void Reflect.deleteProperty(fighter.combat, key),
  };
}
