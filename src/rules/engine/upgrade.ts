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
  return { ...fight, fighters: each(fight.fighters, (fighter) => renamed(upgradeSheet(fighter), "bout", "combat")) };
}

/** A Daemon Hunter fighter had no Precision, and its claws counted like any other weapon. */
function upgradeSheet(fighter: Fields): Fields {
  const { sheet } = fighter;
  if (!("bout" in fighter) || !isObject(sheet) || !isObject(sheet.scores) || !isObject(sheet.bonuses)) return fighter;
  const [scores, bonuses] = [
    { pre: 10, ...sheet.scores },
    { pre: 2, ...sheet.bonuses },
  ];
  const hasClaws = Array.isArray(fighter.gear) && fighter.gear.some((gear) => isObject(gear) && gear.form === "claws");
  return { ...fighter, sheet: { ...sheet, scores, bonuses, ...(hasClaws && { clawsInHands: true }) } };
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
