/**
 * Puts back what a late write spoils. Whatever its writer had stored in time is finished by the next one, so that a late
 * write is never needed. Foundry tells of a change only once it is made, so the writer keeps a copy of what is at risk.
 */
import { untypedHooks, updatePaths } from "../../compat.ts";
import type { Spot } from "../../data/card.ts";
import { playableCards } from "../../documents/chat-message.ts";
import { isSame } from "../../rules/engine/fight.ts";
import { recentChangeSets } from "../changes/journal.ts";
import { moveToken } from "../changes/move.ts";
import { current, partiesTo } from "../changes/parties.ts";
import { locateAll } from "../fighters.ts";
import { notifier } from "../notifier.ts";
import { WRITERS_FIELDS } from "./guard.ts";
import { assertWriter, isWriter } from "./lease.ts";
import { isLate, signatureOf, signed } from "./signature.ts";

const WATCHED = ["Actor", "Item", "ActiveEffect", "Token", "ChatMessage", "Combat", "Setting"];

/** What those documents have in common. */
interface Watched {
  uuid: string;
  parent: Watched | null;
  constructor: { create(data: object, options: object): Promise<unknown> };
  toObject(): object;
  delete(options: object): Promise<unknown>;
}

/** By dotted path. */
type Values = Record<string, unknown>;

interface Damage {
  document: Watched;
  /** `values` are those to put back after an update. */
  by: "create" | "update" | "delete";
  values: Values;
}

const copies = new Map<string, object>();
const damages = new Map<string, Damage>();
let spoilt = false;

/** A late write has come, and has not been repaired yet. */
export function isSpoilt(): boolean {
  return spoilt;
}

/** The former writer can only have been writing a card, a combat, a setting, or a change set that it had stored. */
export function rememberWorld(): void {
  const fighters = locateAll(recentChangeSets().map(current).flatMap(partiesTo));
  const characters = (game.actors.contents as Actor[]).filter(({ hasPlayerOwner }) => hasPlayerOwner);
  for (const actor of new Set([...characters, ...fighters.map(({ actor }) => actor)]))
    [actor, ...actor.items, ...actor.effects].forEach(remember);
  const settings = game.settings.storage.get("world") as Iterable<object>;
  [...playableCards(), ...game.combats, ...settings, ...fighters.flatMap(({ token }) => token ?? [])].forEach(remember);
}

function remember(document: object): void {
  copies.set((document as Watched).uuid, copyOf(document));
}

/** An actor's items and effects are documents of their own, and the writer changes nothing of a token but its place. */
function copyOf(document: object): object {
  if (document instanceof TokenDocument) return { x: document._source.x, y: document._source.y };
  if (document instanceof Actor || document instanceof Item)
    return { system: foundry.utils.deepClone(document._source.system) };
  return (document as Watched).toObject();
}

/** @param onDamage called when there is something to repair. */
export function watchLateWrites(onDamage: () => void): void {
  for (const name of WATCHED) {
    for (const by of ["create", "update", "delete"] as const) {
      untypedHooks.on(`${by}${name}`, (document: Watched, ...rest: unknown[]) => {
        const [options, userId] = rest.slice(-2) as [object, string];
        const late = isLate(options, userId);
        // Another tab takes the same notes, in case it has to take over before the writer has done anything about them.
        if (!isWriter() && !late && signatureOf(options, userId)) forgetDamage();
        const isOffLimits = (path: string) =>
          !game.users.get(userId)?.isGM && name === "Actor" && WRITERS_FIELDS.some((field) => path.startsWith(field));
        if (by === "update") noteUpdate(document, rest[0] as object, (path) => late || isOffLimits(path));
        else if (late) damages.set(document.uuid, { document, by, values: {} });
        else damages.delete(document.uuid);

        if (by === "delete") copies.delete(document.uuid);
        else remember(document);
        spoilt ||= late;
        if (late || damages.has(document.uuid)) onDamage();
      });
    }
  }
  for (const hook of ["createCombatant", "updateCombatant", "deleteCombatant"] as const)
    Hooks.on(hook, ({ parent }: Combatant) => void (parent && remember(parent)));
}

function forgetDamage(): void {
  damages.clear();
  spoilt = false;
}

/** A value that has been rightly written since needs no repair. */
function noteUpdate(document: Watched, changes: object, isWrong: (path: string) => boolean): void {
  const damage = damages.get(document.uuid) ?? { document, by: "update", values: {} };
  const written = Object.keys(flat(changes));
  for (const path of written) if (!isWrong(path)) Reflect.deleteProperty(damage.values, path);
  const copy = copies.get(document.uuid);
  if (copy && written.some(isWrong)) {
    const [before, after] = [flat(copy), flat(copyOf(document))];
    for (const path of Object.keys({ ...before, ...after })) {
      const differs = isWrong(path) && !path.startsWith("_") && !isSame(before[path], after[path]);
      if (differs && !(path in damage.values)) damage.values[path] = before[path];
    }
  }
  if (damage.by !== "update" || Object.keys(damage.values).length > 0) damages.set(document.uuid, damage);
  else damages.delete(document.uuid);
}

function flat(data: object): Values {
  return foundry.utils.flattenObject(data) as Values;
}

/** @returns the UUIDs of the actors that it has touched, whose `down` may be out of step. */
export async function repairWorld(): Promise<string[]> {
  const touched = new Set<string>();
  for (const [uuid, damage] of damages) {
    damages.delete(uuid);
    const { document } = damage;
    for (const one of [document, document.parent]) if (one instanceof Actor) touched.add(one.token?.uuid ?? one.uuid);
    await repair(damage).catch((error: unknown) => {
      assertWriter();
      if (exists(document)) notifier.fail(error);
    });
  }
  forgetDamage();
  return [...touched];
}

async function repair({ document, by, values }: Damage): Promise<unknown> {
  const options = signed(true);
  if (by === "create") return document.delete(options);
  if (by === "delete")
    return document.constructor.create(document.toObject(), { ...options, parent: document.parent, keepId: true });
  if (document instanceof TokenDocument)
    return moveToken(document, { ...(copyOf(document) as Spot), ...values }, options);

  // What a late write added can only be taken out by replacing the field that holds it.
  const source = flat(document.toObject());
  const added = Object.keys(values).filter((path) => values[path] === undefined);
  if (added.length === 0) return updatePaths(document, withoutDeparted(document, values), options);
  const fields = Object.keys(values).map(fieldOf);
  const kept = Object.entries({ ...source, ...withoutDeparted(document, values) }).filter(
    ([path, value]) => value !== undefined && fields.includes(fieldOf(path)),
  );
  const emptied = Object.fromEntries(added.map((path) => [fieldOf(path), {}]));
  const whole = { ...emptied, ...foundry.utils.expandObject(Object.fromEntries(kept)) };
  return updatePaths(document, whole, { ...options, diff: false, recursive: false });
}

function fieldOf(path: string): string {
  return path.replace(/\..*/, "");
}

/** An update would bring back a combatant that has left since. */
function withoutDeparted(combat: object, values: Values): Values {
  if (!(combat instanceof Combat && Array.isArray(values.combatants))) return values;
  return { ...values, combatants: values.combatants.filter(({ _id }) => combat.combatants.has(_id)) };
}

function exists({ uuid }: Watched): boolean {
  return Boolean(foundry.utils.fromUuidSync(uuid as never));
}
