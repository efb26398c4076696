/** Items and money that pass from one fighter to another, outside the rules' snapshots. */
import { type Write, writeAll } from "../../compat.ts";
import type { HandedItem, Handover } from "../../data/card.ts";
import { areAlike, hasRoom, quantityOf, StackModel } from "../../data/daemon-hunter/stack.ts";
import { locate, type Located } from "../fighters.ts";
import { signed } from "../writer/signature.ts";

/** So many of an item. */
export interface Lot {
  item: Item.Implementation;
  count: number;
  /** Its id and its place at the receiver's. By default it keeps its id if that is free, and is carried. */
  id?: string;
  place?: object;
}

const CARRIED = { place: "carried", spot: { scene: "", x: 0, y: 0, elevation: 0 } };

/** As stored, whatever effects make of it. */
export function moneyOf(actor: Actor): number {
  return Number(foundry.utils.getProperty(actor._source, "system.money") ?? 0);
}

/** Works out where each lot ends: on a like stack, or as an item of its own. */
export function planHandover(from: Located, to: Located, money: number, lots: readonly Lot[]): Handover {
  const held = to.actor.sortedItems.map((item) => ({ item, id: String(item.id), total: quantityOf(item) }));
  const items: HandedItem[] = [];
  for (const { item, count, id = String(item.id), place = CARRIED } of lots) {
    const like = held.filter((one) => areAlike(one.item, item) && hasRoom(one.total, count));
    // Copies of one enemy carry items with the same ids.
    const freeId = held.some((one) => one.id === id) ? foundry.utils.randomID() : id;
    const into = like.find((one) => one.id === id) ?? like[0] ?? { item, id: freeId, total: 0 };
    if (!held.includes(into)) held.push(into);
    into.total += count;
    const left = (items.findLast((one) => one.id === item.id)?.left ?? quantityOf(item)) - count;
    const places = !(item.system instanceof StackModel) && {
      places: { from: placeOf(item), to: placeOf(item, place) },
    };
    items.push({ id: String(item.id), name: item.name, count, left, into: into.id, total: into.total, ...places });
  }
  return { from: from.id, to: to.id, money, items };
}

/** Only a weapon has a spot. */
function placeOf(item: Item.Implementation, values: object = item.system.toObject()): object {
  return Object.fromEntries(Object.entries(values).filter(([key]) => key in CARRIED && key in item.system));
}

/**
 * Sets the items of both sides to their stated ends, which is safe to repeat. Nothing leaves the giver before it has
 * reached the receiver, so that an interruption or a module's veto loses nothing.
 */
export async function writeHandedItems({ from, to, items }: Handover): Promise<void> {
  const [giver, taker] = [locate(from)?.actor, locate(to)?.actor];
  if (!taker) return;
  await writeAll(arrivals(giver, taker, items), signed);
  const arrived = items.filter(({ id, into }) => taker.items.has(into) && giver?.items.has(id));
  if (giver) await writeAll(departures(giver, arrived), signed);
}

function arrivals(giver: Actor | undefined, taker: Actor, items: HandedItem[]): Write[] {
  const last = Math.max(0, ...taker.items.map(({ sort }) => sort));
  const [data, updates]: [object[], object[]] = [[], []];
  for (const { id, into, total, places } of lastForEach(items, "into")) {
    const source = giver?.items.get(id)?.toObject();
    if (taker.items.has(into)) {
      if (!places) updates.push({ _id: into, "system.quantity": total });
    } else if (source) {
      const quantity = items.reduce((sum, one) => sum + (one.into === into ? one.count : 0), 0);
      const system = { ...source.system, ...(places?.to ?? { quantity }) };
      data.push({ ...source, _id: into, sort: last + data.length + 1, system });
    }
  }
  const target = { documentName: "Item", parent: taker } as const;
  return [
    ...(data.length > 0 ? [{ ...target, action: "create", data, keepId: true } as const] : []),
    ...(updates.length > 0 ? [{ ...target, action: "update", updates } as const] : []),
  ];
}

function departures(giver: Actor, items: HandedItem[]): Write[] {
  const ends = lastForEach(items, "id");
  const ids = ends.flatMap(({ id, left }) => (left === 0 ? id : []));
  const updates = ends.flatMap(({ id, left }) => (left > 0 ? { _id: id, "system.quantity": left } : []));
  const target = { documentName: "Item", parent: giver } as const;
  return [
    ...(updates.length > 0 ? [{ ...target, action: "update", updates } as const] : []),
    ...(ids.length > 0 ? [{ ...target, action: "delete", ids } as const] : []),
  ];
}

function lastForEach(items: HandedItem[], key: "id" | "into"): HandedItem[] {
  return [...new Map(items.map((item) => [item[key], item])).values()];
}

/** For the actor's own update, which bears the stamp. Money stays with its giver if the receiver is gone. */
export function moneyUpdate(actor: Actor, { from, to, money }: Handover): object {
  const taker = locate(to)?.actor;
  if (money === 0 || !taker) return {};
  const change = actor === taker ? money : actor === locate(from)?.actor ? -money : 0;
  return { "system.money": Math.max(moneyOf(actor) + change, 0) };
}
