/** Brings a record of format 1 to today's shape, for a stored card and for a case copied from one. */

type Fields = Record<string, unknown>;

const isObject = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** A case may be anything, so whatever does not fit is left for its reader to refuse. Today's records come back equal. */
export function upgradeRecord(record: unknown): unknown {
  if (!isObject(record)) return record;
  return { ...record, fight: upgradeFight(record.fight), answers: each(record.answers, upgradeAnswer) };
}

function upgradeFight(fight: unknown): unknown {
  if (!isObject(fight)) return fight;
  return { ...fight, fighters: each(fight.fighters, (fighter) => renamed(fighter, "bout", "combat")) };
}

function upgradeAnswer(answer: Fields): Fields {
  return "present" in answer
    ? { ...answer, present: upgradeFight(answer.present) }
    : renamed(answer, "choice", "option");
}

function each(list: unknown, upgrade: (entry: Fields) => Fields): unknown {
  return Array.isArray(list) ? list.map((entry: unknown) => (isObject(entry) ? upgrade(entry) : entry)) : list;
}

function renamed(fields: Fields, from: string, to: string): Fields {
  return Object.fromEntries(Object.entries(fields).map(([key, value]) => [key === from ? to : key, value]));
}
