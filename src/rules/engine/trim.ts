/** What a record can do without. A chat log holds thousands. */
import { distance, type Fight, type Fighter, isSame, lyingId } from "./fight.ts";
import { tiesIn } from "./fighter.ts";
import { type FightRecord, resume } from "./record.ts";
import type { Row } from "./account.ts";
import type { Ruleset } from "./ruleset.ts";
import { declarersOf, fightersNamedBy, type Task } from "./task.ts";

/** No rule asks how far off a bystander is beyond this. */
const NEAR_METRES = 5;

/**
 * Keeps the distances that a rule can read, whatever the dice: within one declaration, between the two ends of an
 * effect, to gear on the ground, and from those who act or are aimed at to whoever stands near them.
 */
export function withNeededDistances(fight: Fight, tasks: readonly Task[]): Fight {
  const declared = tasks.flatMap((task) => (task.kind === "action" ? [fightersNamedBy([task])] : []));
  const groups = [...declared, ...tiesIn(fight)];
  const acting = new Set(declared.flat());
  const lying = new Set(fight.fighters.flatMap(lyingOf));
  const isNeeded = (a: string, b: string) =>
    lying.has(a) ||
    lying.has(b) ||
    ((acting.has(a) || acting.has(b)) && distance(fight, a, b) <= NEAR_METRES) ||
    groups.some((group) => group.includes(a) && group.includes(b));
  const mapped = fight.mapped ?? fight.fighters.map(({ id }) => id).filter((id) => id in fight.distances);
  return { ...withPairs(fight, isNeeded), mapped };
}

/**
 * A finished record with only the fighters that it concerns, and those whom other dice could bring in. It comes back
 * whole if that would tell another story. An initiative roll is never played again, and keeps nothing.
 * @param rows what the whole record tells.
 */
export function trimmed(ruleset: Ruleset, record: FightRecord, concerned: readonly string[], rows: Row[]): FightRecord {
  if (record.tasks.some(({ kind }) => kind === "initiative")) {
    return { fight: withFighters(record.fight, new Set()), tasks: [], answers: [] };
  }
  // With other dice a group's attack may go on for longer, and there is no telling who would count then.
  if (declarersOf(record.tasks).length > 1) return record;
  const fights = [record.fight, ...record.answers.flatMap((answer) => ("present" in answer ? answer.present : []))];
  const kept = new Set([...concerned, ...fights.flatMap((fight) => boundTo(concerned, fight, ruleset))]);
  if (record.fight.fighters.every(({ id }) => kept.has(id))) return record;
  const smaller = {
    ...record,
    fight: withFighters(record.fight, kept),
    tasks: record.tasks.filter((task) => !("fighter" in task) || kept.has(task.fighter)),
    answers: record.answers.map((one) => ("present" in one ? { present: withFighters(one.present, kept) } : one)),
  };
  try {
    return isSame(resume(ruleset, smaller).play.rows, rows) ? smaller : record;
  } catch {
    // The rules asked for a fighter that was left out, or for other dice.
    return record;
  }
}

function lyingOf({ id: owner, gear }: Fighter): string[] {
  return gear.flatMap(({ id, place }) => (place === "ground" ? lyingId(owner, id) : []));
}

function boundTo(concerned: readonly string[], fight: Fight, { profile }: Ruleset): string[] {
  const { bystanderMetres = -1 } = profile;
  const near = concerned.flatMap((id) => Object.entries(fight.distances[id] ?? {}));
  return [
    ...tiesIn(fight).flatMap((tie) => (tie.some((id) => concerned.includes(id)) ? tie : [])),
    ...near.flatMap(([id, metres]) => (metres <= bystanderMetres ? id : [])),
  ];
}

function withFighters(fight: Fight, kept: ReadonlySet<string>): Fight {
  const fighters = fight.fighters.filter(({ id }) => kept.has(id));
  const placed = new Set([...kept, ...fighters.flatMap(lyingOf)]);
  return {
    ...withPairs(fight, (a, b) => placed.has(a) && placed.has(b)),
    fighters,
    ...(fight.mapped && { mapped: fight.mapped.filter((id) => kept.has(id)) }),
  };
}

function withPairs(fight: Fight, isKept: (a: string, b: string) => boolean): Fight {
  const filtered = <Row extends object>(table: Record<string, Row>, filter: (row: Row, id: string) => Row) => {
    const rows = Object.entries(table).map(([id, row]) => [id, filter(row, id)] as const);
    return Object.fromEntries(rows.filter(([, row]) => Object.keys(row).length > 0));
  };
  const listed = (others: string[], id: string) => others.filter((other) => isKept(id, other));
  const measured = (row: Record<string, number>, id: string) =>
    Object.fromEntries(Object.entries(row).filter(([other]) => isKept(id, other)));
  return {
    ...fight,
    distances: filtered(fight.distances, measured),
    cornered: filtered(fight.cornered, listed),
    cutOff: filtered(fight.cutOff, listed),
    ...(fight.walledOff && { walledOff: filtered(fight.walledOff, listed) }),
    ...(fight.climbs && { climbs: filtered(fight.climbs, measured) }),
  };
}
