/**
 * What follows from an edit of an actor, of its items or of its effects. The tab that made the edit writes it, so that it
 * needs no GM. The table's own writes are left alone: the rules have already drawn their consequences.
 */
import { isTableWrite, updatePaths } from "../compat.ts";
import { isMigration } from "../data/format.ts";
import { SIDES } from "../rules/engine/fight.ts";
import { type Fighting, isFighter } from "./fighter-actor.ts";

const { getProperty, hasProperty, setProperty } = foundry.utils;

interface Before {
  maxima: Record<string, number>;
  brought: string[];
}

const before = new WeakMap<Actor, Before>();

export function isHandEdit(options: object): boolean {
  return !isTableWrite(options) && !isMigration(options);
}

/** The option of an edit that raises no pool with its maximum. */
export const KEEPING_POOLS = { keepsPools: true };

/** An unhurt fighter follows its maximum, and no other stays above it. */
function following(value: number, from: number, to: number, options: object): number {
  return value >= from && !("keepsPools" in options) ? to : Math.min(value, to);
}

/** The conditions that the actor's wounds bring, such as blindness for two lost eyes. */
function broughtOn(actor: Fighting): string[] {
  const effects = actor.toEffects();
  return actor.system.profile.effects.flatMap(({ id, onBothSides }) => {
    const both = SIDES.every((side) => effects.some((effect) => effect.id === id && effect.place === side));
    return onBothSides && both ? onBothSides : [];
  });
}

/** Completes an actor's update, so that its pools stay in bounds. */
export function boundPools(actor: Fighting, changed: object, options: object): void {
  const [values, maxima] = [actor.system.toPools(), actor.system.toMaxima()];
  for (const { id, harm } of actor.system.profile.pools) {
    const [valuePath, maxPath, from] = [`system.${id}.value`, `system.${id}.max`, maxima[id]];
    if (from === undefined || harm) continue;
    const stored = Number(getProperty(actor._source, maxPath));
    const wanted = Math.round(Number(getProperty(changed, maxPath) ?? stored));
    // What effects make of a new maximum is known only once it is stored.
    if (Number.isNaN(wanted) || (wanted !== stored && from !== stored)) continue;
    const to = wanted === stored ? from : Math.max(wanted, 0);
    if (Number(getProperty(changed, valuePath)) > to) setProperty(changed, valuePath, to);
    else if (to !== from && !hasProperty(changed, valuePath)) {
      setProperty(changed, valuePath, following(values[id] ?? 0, from, to, options));
    }
  }
}

/** Call it just before an edit, for `followEdit`. */
export function noteEdit(actor: Actor | null | undefined, options: object): void {
  if (!isFighter(actor) || !isHandEdit(options)) return;
  before.set(actor, { maxima: actor.system.toMaxima(), brought: broughtOn(actor) });
}

/** @param changed the actor's own update, whose pools are then as they should be. */
export async function followEdit(actor: Actor, options: object, userId: string, changed = {}): Promise<void> {
  const was = before.get(actor);
  if (!was || !isFighter(actor) || userId !== game.userId || !isHandEdit(options)) return;
  before.delete(actor);
  const [maxima, brought] = [actor.system.toMaxima(), broughtOn(actor)];
  for (const [id, from] of Object.entries(was.maxima)) {
    const to = maxima[id] ?? from;
    if (to === from) continue;
    if (!hasProperty(changed, `system.${id}.value`)) await followMaximum(actor, id, from, to, options);
    for (const copy of copiesOf(actor)) {
      // A copy that has never been hurt has no value of its own, and is to stay so.
      const isOwn = hasProperty(copy.token?.toObject().delta ?? {}, `system.${id}.value`);
      if (isOwn && copy.system.toMaxima()[id] === to) await followMaximum(copy, id, from, to, options);
    }
  }
  for (const status of new Set([...was.brought, ...brought])) {
    const active = brought.includes(status);
    if (active !== was.brought.includes(status)) await actor.toggleStatusEffect(status, { active });
  }
}

function copiesOf(actor: Fighting): Fighting[] {
  const tokens = actor.isToken ? [] : actor.getDependentTokens();
  return tokens.flatMap(({ actor: copy, actorLink }) => (!actorLink && isFighter(copy) ? copy : []));
}

async function followMaximum(actor: Fighting, id: string, from: number, to: number, options: object): Promise<void> {
  const path = `system.${id}.value`;
  const value = Number(getProperty(actor._source, path));
  const harm = actor.system.profile.pools.some((pool) => pool.id === id && pool.harm);
  const next = harm ? value : following(value, from, to, options);
  // A track that has not moved is written all the same, for the table to see whether it is now full.
  if (harm || next !== value) await updatePaths(actor, { [path]: next }, { diff: false });
}
