/** What a sheet asks of the rules. */
import type { Fight, Fighter, Game } from "../../rules/engine/fight.ts";
import type { Ruleset } from "../../rules/engine/ruleset.ts";
import { rulesetSettings } from "../../settings.ts";
import { combatOf, fighterIdOf } from "../../table/fighters.ts";
import { t } from "../translate.ts";

/** The round of the tracked combat that the actor is in, or 0. */
export function roundOf(actor: Actor.Implementation): number {
  return combatOf([fighterIdOf(actor)])?.round ?? 0;
}

/** A fight of one. The actor need not be in the world, since a compendium's actors have sheets too. */
export function aloneFight<G extends Game>(actor: Actor.Implementation): { fight: Fight<G>; fighter: Fighter<G> } {
  const fighter = actor.toFighter(actor.uuid, "") as Fighter<G>;
  const settings = rulesetSettings(actor.system.profile);
  const unmapped = { distances: {}, cornered: {}, cutOff: {}, confirmDeaths: false };
  return { fighter, fight: { round: roundOf(actor), settings, fighters: [fighter], ...unmapped } };
}

export function manoeuvresOf({ actions, profile }: Ruleset, fighter: Fighter) {
  const [{ words }, settings] = [profile, rulesetSettings(profile)];
  return actions
    .filter(({ group, gmOnly, listed }) => group !== "care" && !gmOnly && listed?.(settings, fighter) !== false)
    .map(({ id, group }) => ({ id, group, label: t(`${words}.Action.${id}`), hint: t(`${words}.ActionHint.${id}`) }));
}
