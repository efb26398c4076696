/** Brings a record of format 1 to today's shape, for a stored card and for a case copied from one. */

type Fields = Record<string, unknown>;

const isObject = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** A case may be anything, so whatever does not fit is left for its reader to refuse. Today's records come back equal. */
export function upgradeRecord(record: unknown): unknown {
  if (!isObject(record)) return record;
  return {
    ...withStandingAllowed(record),
    fight: upgradeFight(record.fight),
    answers: each(withTodaysSnare(record), upgradeAnswer),
  };
}

/** The sheet of the fighter who declared a task of format 1. */
function formerSheet({ fight }: Fields, task: unknown): Fields {
  const by = isObject(task) && isObject(task.declaration) && task.declaration.by;
  const fighters: unknown[] = isObject(fight) && Array.isArray(fight.fighters) ? fight.fighters : [];
  const fighter = fighters.filter(isObject).find((one) => one.id === by && "bout" in one);
  return isObject(fighter?.sheet) ? fighter.sheet : {};
}

/** A diceless fighter could stand up while standing. */
function withStandingAllowed(record: Fields): Fields {
  const allowed = (task: Fields) =>
    isObject(task.declaration) && task.declaration.do === "stand" && "toughness" in formerSheet(record, task)
      ? { ...task, declaration: { ...task.declaration, override: true } }
      : task;
  return "tasks" in record ? { ...record, tasks: each(record.tasks, allowed) } : record;
}

/** A snare's open test also rolled the Whips skill. Its highest dice stand for it, and give the same TN. */
function withTodaysSnare(record: Fields): unknown {
  const { whips } = formerSheet(record, Array.isArray(record.tasks) && record.tasks[0]);
  return each(record.answers, (answer) => {
    const { die, faces } = answer;
    if (die !== "snare" || typeof whips !== "number" || !Array.isArray(faces)) return answer;
    return {
      ...answer,
      faces: (faces as number[]).toSorted((a, b) => b - a).slice(0, Math.max(faces.length - whips, 1)),
    };
  });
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
