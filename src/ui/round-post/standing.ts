/** Who stands where at the end of a round, as any player may know it. */
import type { Card } from "../../documents/chat-message.ts";
import { FALLEN } from "../../documents/fighter-actor.ts";
import type { Change } from "../../rules/engine/changes.ts";
import { type EffectSpec, healthPools, type Profile } from "../../rules/engine/profile.ts";
import { fightersIn, type Located, locateAll, onceEach } from "../../table/fighters.ts";
import { viewerOf } from "../reader.ts";
import { t } from "../translate.ts";
import type { Round } from "./round.ts";

export interface Standing {
  id: string;
  name: string;
  /** One for each of the profile's `healthPools`. */
  health: string[];
  effects: EffectSpec[];
}

type Dated = Change & { stamp: number };

function changesIn(cards: Card[]): Dated[] {
  const changeSets = cards.flatMap(({ system }) => system.changeSets).sort((a, b) => a.stamp - b.stamp);
  return changeSets.flatMap(({ stamp, changes }) => changes.map((change) => ({ ...change, stamp })));
}

/** The party first, then the others by name. */
export function standingsOf({ combat, told, soFar, later }: Round, profile: Profile): Standing[] {
  // Once the tracker is gone, only the cards remember who took part, and whom it hid.
  const cast = (combat ? told : soFar).flatMap(({ system }) => system.cast);
  const viewer = viewerOf(combat ? [] : cast, null);
  const ids = onceEach([...(combat ? fightersIn(combat) : []), ...cast.map(({ id }) => id)]);
  const [own, since] = [changesIn(soFar), changesIn(later)];
  const { compare } = new Intl.Collator(game.i18n.lang, { numeric: true });

  return locateAll(ids)
    .filter(({ id, actor, token }) => actor.system.profile === profile && !token?.hidden && viewer.follows(id))
    .sort((a, b) => Number(a.actor.system.isEnemy) - Number(b.actor.system.isEnemy) || compare(a.name, b.name))
    .map((fighter) => {
      const isIts = (change: Change) => change.fighter === fighter.id;
      const history = { own: own.filter(isIts), later: since.filter(isIts) };
      const maxima = fighter.actor.system.toMaxima();
      const healthIn = (pool: string) => [poolThen(fighter, pool, history), maxima[pool] ?? []].flat().join("/");
      return {
        id: fighter.id,
        name: fighter.name,
        health: healthPools(profile).map(({ id }) => (viewer.knows(fighter.id) ? healthIn(id) : t("Card.secretValue"))),
        effects: profile.effects.filter(({ id }) => hadEffect(fighter, id, history)),
      };
    });
}

/** A fighter's changes: those of the cards up to the end of the round, and those of the cards after it. */
interface History {
  own: Dated[];
  later: Dated[];
}

/** As the next card found it, with what an undo, a changed die or a late answer has since done to the round. */
function poolThen({ actor }: Located, pool: string, { own, later }: History): number {
  const ofPool = (changes: Dated[]) => changes.flatMap((one) => (one.kind === "pool" && one.key === pool ? one : []));
  const [next] = ofPool(later);
  if (!next) return actor.system.toPools()[pool] ?? 0;
  const revisions = ofPool(own).filter(({ stamp }) => stamp > next.stamp);
  return Math.max(0, next.from + revisions.reduce((sum, { from, to }) => sum + to - from, 0));
}

function hadEffect({ actor }: Located, id: string, { own, later }: History): boolean {
  const ofEffect = (changes: Dated[]) => changes.flatMap((one) => (one.kind === "effect" && one.key === id ? one : []));
  const places = new Set(actor.toEffects().flatMap((effect) => (effect.id === id ? effect.place : [])));
  const put = (place: string, effect: unknown) => (effect ? places.add(place) : places.delete(place));
  const undone = ofEffect(later);
  for (const { place, from } of undone.toReversed()) put(place, from);
  for (const { place, to, stamp } of ofEffect(own)) if (stamp > (undone[0]?.stamp ?? Infinity)) put(place, to);
  return places.size > 0;
}

/** Those whom this round's cards put out of the fight, and who are still out at its end. */
export function fallenIn({ told }: Round, standings: Standing[]): Standing[] {
  const falls = changesIn(told).filter((one) => one.kind === "effect" && !one.from && FALLEN.includes(one.key));
  return standings.filter(
    ({ id, effects }) => falls.some(({ fighter }) => fighter === id) && effects.some(({ id }) => FALLEN.includes(id)),
  );
}
