/**
 * Whether a later card came of an earlier one's changes, found by playing it again without them. That it would have had
 * other bonuses does not count: nearly every blow of a fight would then hang on the one before.
 */
import { type Change, changesBetween } from "./changes.ts";
import { clone, type Fight, fighterOf, isSame } from "./fight.ts";
import { healthPools } from "./profile.ts";
import { type FightRecord, resume } from "./record.ts";
import { isFighting, type Ruleset } from "./ruleset.ts";
import { refusalOf, standingRefusal } from "./task.ts";
import { isDerived, reverse } from "./undo.ts";

/** @param earlier changes that the record's fight has undergone. */
export function followsFrom(ruleset: Ruleset, record: FightRecord, earlier: readonly Change[]): boolean {
  const without = (counts: (change: Change) => boolean) => withoutChanges(ruleset, record, earlier.filter(counts));
  if (record.tasks.every(({ kind }) => kind !== "action" && kind !== "intervention")) {
    return doesLess(ruleset, record, without(Boolean));
  }
  // A weapon that was lost makes nothing possible, and a loss of health nothing but a fall.
  const enables = (change: Change) => (change.kind === "gear" ? change.to.place === "hand" : change.kind !== "pool");
  const unhurt = without(({ kind }) => kind === "pool");
  return beginsOtherwise(ruleset, record, without(enables)) || fellsNoLonger(ruleset, record, unhurt);
}

function withoutChanges(ruleset: Ruleset, record: FightRecord, changes: Change[]): FightRecord {
  const copy = clone(record);
  const fights = [copy.fight, ...copy.answers.flatMap((answer) => ("present" in answer ? answer.present : []))];
  for (const fight of fights) reverse(ruleset, fight, changes);
  return copy;
}

/** An action that would be refused, or made with another weapon: a hold without its opening, a stolen sword. */
function beginsOtherwise(ruleset: Ruleset, record: FightRecord, other: FightRecord): boolean {
  return record.tasks.some((task) => {
    if (task.kind !== "action") return false;
    const { declaration } = task;
    if (standingRefusal(ruleset, record.fight, declaration)) return false;
    if (refusalOf(ruleset, other.fight, declaration) && !refusalOf(ruleset, record.fight, declaration)) return true;
    const titleIn = ({ fight }: FightRecord) =>
      resume(ruleset, { fight, tasks: [task], answers: [] }).play.rows[0]?.title;
    return !isSame(titleIn(record), titleIn(other));
  });
}

/** `down` follows the pools by itself. A coma does not, and nor does the end of the fallen fighter's hold. */
function fellsNoLonger(ruleset: Ruleset, record: FightRecord, other: FightRecord): boolean {
  const [did, would] = [record, other].map((one) => outcomeOf(ruleset, one));
  if (!did) return false;
  const stands = (fight: Fight, id: string) => isFighting(ruleset, fighterOf(fight, id));
  const wasWeakened = (id: string) => !isSame(fighterOf(record.fight, id).pools, fighterOf(other.fight, id).pools);
  const felled = did.fight.fighters.filter(
    ({ id }) => wasWeakened(id) && stands(record.fight, id) && !stands(did.fight, id),
  );
  if (!felled.some(({ id }) => !would || stands(would.fight, id))) return false;
  return did.changes.some((change) => change.kind === "effect" && !would?.changes.some((one) => covers(one, change)));
}

/** An event of the round that would not do all that it did: bleeding without its wound. */
function doesLess(ruleset: Ruleset, record: FightRecord, other: FightRecord): boolean {
  const [did, would] = [record, other].map((one) => outcomeOf(ruleset, one));
  if (!did || (would && would.isCutShort && !did.isCutShort)) return false;
  return did.changes.some((change) => !would?.changes.some((one) => covers(one, change)));
}

/** Its lasting changes. Null when the rules ask for other dice, or other fighters, than the record's. */
function outcomeOf(ruleset: Ruleset, record: FightRecord) {
  const lasts = (change: Change) =>
    change.kind === "pool"
      ? healthPools(ruleset.profile).some(({ id }) => id === change.key)
      : change.kind === "effect" && !isDerived(ruleset, change.key);
  try {
    const { play, need } = resume(ruleset, record);
    const changes = changesBetween(record.fight, play.fight).filter(lasts);
    return { fight: play.fight, changes, isCutShort: need !== null };
  } catch {
    return null;
  }
}

/** Whether one change does at least what the other does. */
function covers(one: Change, other: Change): boolean {
  if (one.fighter !== other.fighter) return false;
  if (one.kind === "pool" && other.kind === "pool")
    return one.key === other.key && (one.to - one.from) / (other.to - other.from) >= 1;
  if (one.kind !== "effect" || other.kind !== "effect") return false;
  return one.key === other.key && one.place === other.place && !one.to === !other.to;
}
