/** The fight that a menu or a shortcut reads. */
import type { Declaration } from "../../rules/engine/action.ts";
import type { Fight } from "../../rules/engine/fight.ts";
import type { Ruleset } from "../../rules/engine/ruleset.ts";
import { snapshot } from "../../table/snapshot.ts";
import { usualAttack, type Wish } from "./opening.ts";

export function fightFor(ruleset: Ruleset, { by, at }: Pick<Wish, "by" | "at">, also: string[] = []): Fight {
  return snapshot(ruleset.profile, [by, ...at], { neighbours: true, also, attackers: [by], finders: [by] });
}

export function fullAttack(ruleset: Ruleset, wish: Wish): Declaration {
  return usualAttack(ruleset, fightFor(ruleset, wish), wish);
}
