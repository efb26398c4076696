/** What several runs of one card come to, and how a fight goes from one such result to another. */
import type { Change } from "./changes.ts";
import { type Fight, isSame } from "./fight.ts";
import type { Ruleset } from "./ruleset.ts";
import { reverse } from "./undo.ts";

/** A wound that was given and then taken back is no change. Pools are left as they are, since they add up. */
export function netChanges(changes: readonly Change[]): Change[] {
  const net: Change[] = [];
  for (const later of changes) {
    const index = net.findLastIndex((earlier) => carriesOn(later, earlier));
    const earlier = net[index];
    if (earlier) net[index] = { ...earlier, fighter: later.fighter, to: later.to } as Change;
    else net.push(later);
  }
  return net.filter((change) => !isSame(change, inverse(change)));
}

/** With one change for each pool, and none for a pool that is back where it was. */
export function withPoolsAdded(changes: readonly Change[]): Change[] {
  const added: Change[] = [];
  for (const later of changes) {
    const first = added.find(
      (one) => one.kind === "pool" && one.fighter === later.fighter && "key" in later && one.key === later.key,
    );
    if (first?.kind === "pool" && later.kind === "pool") first.to += later.to - later.from;
    else added.push({ ...later });
  }
  return added.filter(({ kind, from, to }) => kind !== "pool" || from !== to);
}

function carriesOn(later: Change, earlier: Change): boolean {
  if (later.kind === "gear" || earlier.kind === "gear") {
    if (later.kind !== "gear" || earlier.kind !== "gear") return false;
    // What another card has fired or used up in between is not this one's.
    const isUntouched = later.from.spent === earlier.to.spent && later.from.quantity === earlier.to.quantity;
    return later.owner === earlier.fighter && later.from.id === earlier.to.id && isUntouched;
  }
  if (later.kind !== earlier.kind || later.fighter !== earlier.fighter || later.key !== earlier.key) return false;
  if (later.kind === "effect") return earlier.kind === "effect" && later.place === earlier.place;
  return later.kind !== "pool" && isSame(later.from, earlier.to);
}

/**
 * Moves a fight that has undergone `former` to where `latter` would have left it, keeping all else that has happened.
 * What the two share is not touched: a condition that has begun to wear off does not start again.
 */
export function replaceChanges(
  ruleset: Ruleset,
  fight: Fight,
  former: readonly Change[],
  latter: readonly Change[],
): void {
  // A derived effect follows the pools as they are now, and not as they were.
  const isStated = (change: Change) =>
    change.kind !== "effect" || !ruleset.profile.effects.some(({ id, derived }) => derived && id === change.key);
  const [dropped, added] = [netChanges(former).filter(isStated), netChanges(latter).filter(isStated)];
  for (const change of [...dropped]) {
    const twin = added.findIndex((other) => isSame(unplaced(other), unplaced(change)));
    if (twin < 0) continue;
    added.splice(twin, 1);
    dropped.splice(dropped.indexOf(change), 1);
  }
  // In one go, so that a pool is brought back in range once, after the whole difference.
  reverse(ruleset, fight, [...added.map(inverse).reverse(), ...dropped]);
}

/** The rules drop a weapon, and only the table knows where it then lies. */
function unplaced(change: Change): Change {
  return change.kind === "gear" ? { ...change, to: { ...change.to, spot: undefined } } : change;
}

function inverse(change: Change): Change {
  const swapped = { ...change, from: change.to, to: change.from } as Change;
  return swapped.kind === "gear" ? { ...swapped, fighter: swapped.owner, owner: swapped.fighter } : swapped;
}
