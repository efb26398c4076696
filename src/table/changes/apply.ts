/**
 * Writes a change set to the world, exactly once. Effects, items and tokens are set to a stated end, which is safe to repeat.
 * Pools and tallies come last, in one update with the change set's stamp, so that an actor that has the stamp has it all.
 */
import { type Write, writeAll, writeEach } from "../../compat.ts";
import type { ChangeSet, TokenMove } from "../../data/card.ts";
import type { Fighting } from "../../documents/fighter-actor.ts";
import type { Change } from "../../rules/engine/changes.ts";
import { isSame } from "../../rules/engine/fight.ts";
import { msg } from "../../rules/engine/message.ts";
import { locate, locateAll, type Located } from "../fighters.ts";
import { tallyUpdate } from "../rounds/tallies.ts";
import { signed } from "../writer/signature.ts";
import { effectWrites } from "./effects.ts";
import { moneyUpdate, writeHandedItems } from "./handover.ts";
import { moveToken, turnsOf } from "./move.ts";
import { current, fightersChangedBy, partiesTo } from "./parties.ts";
import { notifier } from "../notifier.ts";

const NOWHERE = { scene: "", x: 0, y: 0, elevation: 0 };

/** @param resuming part of it may have been written already. Only then are the actors' stamps believed. */
export async function applyChangeSet(changeSet: ChangeSet, resuming: boolean): Promise<void> {
  const present = () => locateAll(partiesTo(current(changeSet))).map(({ id }) => id);
  const before = present();
  try {
    await write(changeSet, resuming);
  } catch (error) {
    // A token deleted or relinked in mid-write fails the whole batch: what is left of the change set is written without it.
    if (isSame(present(), before)) throw error;
    await applyChangeSet(changeSet, true);
  }
}

async function write(changeSet: ChangeSet, resuming: boolean): Promise<void> {
  const changed = () => locateAll(fightersChangedBy(current(changeSet)));
  const behind = () => changed().filter(({ actor }) => actor.system.applied !== changeSet.stamp);
  const due = resuming ? behind : changed;

  for (const move of changeSet.moves) {
    const { fighter, to } = move;
    const token = due().find(({ id }) => id === fighter)?.token;
    if (!token || isAt(token, to)) continue;
    // A token that was cut off on its way does not go back to the first turn.
    const via = isAt(token, move.from) ? await turnsOf(token, move) : [];
    await moveToken(token, to, signed(), via);
    // A module can veto the move, and a region cut it short. The rest of the change set stands all the same.
    if (locate(fighter) && !isAt(token, to)) notifier.tell(msg("Table.notMoved", { name: token.name }));
  }

  const { handover } = current(changeSet);
  // The items come before any stamp, so they are all written once either side has it.
  if (handover && due().length === changed().length) await writeHandedItems(handover);

  await writeAll(writesFor(current(changeSet), due()), signed);
  if (behind().length === 0) return;
  // A module that vetoes one effect cancels a whole batch, damage included, and Foundry says nothing.
  await writeEach(writesFor(current(changeSet), behind()), signed);
  const [missed] = behind();
  if (missed) throw new Error(`Foundry did not update ${missed.name}`);
}

function isAt({ _source }: TokenDocument, { x, y, elevation = _source.elevation }: TokenMove["to"]): boolean {
  return _source.x === x && _source.y === y && _source.elevation === elevation;
}

function writesFor(changeSet: ChangeSet, fighters: Located[]): Write[] {
  const parts = fighters.map(({ id, actor }) => ({
    actor,
    changes: changeSet.changes.filter((c) => c.fighter === id),
  }));
  return [
    // Effects come first, since one may be on a weapon that changes hands.
    ...parts.flatMap(({ actor, changes }) => merged(effectWrites(actor, changes))),
    ...parts.flatMap(({ actor, changes }) =>
      merged(changes.flatMap((change) => (change.kind === "gear" ? gearWrites(actor, change) : []))),
    ),
    ...parts.map(({ actor, changes }) => actorWrite(actor, changes, changeSet)),
  ];
}

function gearWrites(actor: Fighting, { fighter, owner, from, to }: Extract<Change, { kind: "gear" }>): Write[] {
  const target = { documentName: "Item", parent: actor } as const;
  const state = {
    ...(to.quantity === undefined ? { place: to.place, damaged: to.damaged } : { quantity: to.quantity }),
    // Only a Daemon Hunter weapon has these two.
    ...(from.spent !== to.spent && { spent: to.spent ?? 0 }),
    ...((from.spot ?? to.spot) && { spot: to.spot ?? NOWHERE }),
  };
  if (owner === fighter) {
    return actor.items.has(from.id)
      ? [{ ...target, action: "update", updates: [{ _id: from.id, system: state }] }]
      : [];
  }
  const formerOwner = locate(owner)?.actor;
  const item = formerOwner?.items.get(from.id);
  if (!formerOwner || !item) return [];
  const source = item.toObject();
  // It goes after what the new owner has, so that their first weapon stays the first.
  const sort = Math.max(0, ...actor.items.map((other) => other.sort)) + 1;
  const copy = { ...source, _id: to.id, sort, system: { ...source.system, ...state } };
  // The copy is made before the original goes, so that an interruption loses nothing.
  const arrival: Write[] = actor.items.has(to.id) ? [] : [{ ...target, action: "create", data: [copy], keepId: true }];
  return [...arrival, { documentName: "Item", parent: formerOwner, action: "delete", ids: [from.id] }];
}

/** Joins the writes of one kind to one parent into a single call. */
function merged(writes: Write[]): Write[] {
  const calls: Write[] = [];
  for (const write of writes) {
    const call = calls.find(
      ({ action, documentName, parent }) =>
        action === write.action && documentName === write.documentName && parent === write.parent,
    );
    if (call?.action === "create" && write.action === "create") call.data.push(...write.data);
    else if (call?.action === "update" && write.action === "update") call.updates.push(...write.updates);
    else if (call?.action === "delete" && write.action === "delete") call.ids.push(...write.ids);
    else calls.push(write);
  }
  return calls;
}

function actorWrite(actor: Fighting, changes: Change[], changeSet: ChangeSet): Write {
  const now = actor.toFighter("", "");
  const update: Record<string, unknown> = {
    _id: actor.id,
    "system.applied": changeSet.stamp,
    ...tallyUpdate(actor, changeSet, changes),
    ...(changeSet.handover && moneyUpdate(actor, changeSet.handover)),
  };
  for (const change of changes) {
    if (change.kind === "pool") {
      // As a difference, so that an edit made by hand since the change set was stored is kept.
      update[`system.${change.key}.value`] = Math.max(0, (now.pools[change.key] ?? 0) + change.to - change.from);
    }
  }
  return { documentName: "Actor", parent: actor.parent, action: "update", updates: [update] };
}
