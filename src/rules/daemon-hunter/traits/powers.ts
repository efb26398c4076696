/** 12.2: using a power: a harm or a healing of 11.1 that an item carries. */
import { type Action, defineAction, type Draft, draftOf, type Refusal } from "../../engine/action.ts";
import { distance, fightersOf, isTracked } from "../../engine/fight.ts";
import { has } from "../../engine/fighter.ts";
import { combatCount } from "../../engine/stored.ts";
import { dealHarm, giveHealing, HARM_DICE, HEALING_DICE } from "../hazards/harm.ts";
import { getGoing } from "../manoeuvres/holds.ts";
import { manoeuvre } from "../manoeuvres/manoeuvre.ts";
import { PIN_DICE } from "../manoeuvres/tackle-pin.ts";
import { about, forbid, msg, option, refuse } from "../messages.ts";
import { harmOdds } from "../odds/harm.ts";
import { lacksBlows, spend, spendBlow } from "../round/allowances.ts";
import { outOfReach } from "../round/engagement.ts";
import type { DaemonHunter, Fight, Fighter, Play, Power } from "../types.ts";
import { cannotAct } from "../wounds/conditions.ts";
import { hasNoneLeft, quantityLeft, takeOne } from "./gear.ts";

type Using = Draft<DaemonHunter>;

const timesUsed = ({ id }: Power) => combatCount(`uses ${id}`);
/** Kept with the combat's counts, since a counter has a round's of its own. */
const lastUsedIn = ({ id }: Power) => combatCount(`round ${id}`);

export function powersOf(fighter: Fighter, kind: Power["kind"]): Power[] {
  return fighter.sheet.powers?.filter((power) => power.kind === kind) ?? [];
}

/** Infinity when they are not counted. */
export function usesLeft(fight: Fight, fighter: Fighter, power: Power): number {
  if (power.uses === 0) return Infinity;
  return Math.max(power.uses - (isTracked(fight) ? timesUsed(power).of(fighter) : 0), 0);
}

function isSpent(fight: Fight, by: Fighter, power: Power): Refusal | null {
  if (quantityLeft(by, power) !== undefined) return hasNoneLeft(by, power);
  if (!isTracked(fight)) return null;
  if (usesLeft(fight, by, power) === 0) return refuse("noUseLeft", by, { power: power.name });
  return lastUsedIn(power).of(by) === fight.round ? refuse("usedThisRound", by, { power: power.name }) : null;
}

/** With no range, it reaches those who are engaged. */
export function cannotReachWith(fight: Fight, by: Fighter, { range }: Power, target: Fighter): Refusal | null {
  if (target === by) return null;
  const metres = distance(fight, by.id, target.id);
  const tooFar = metres > range && outOfReach(fight, by, target);
  if (tooFar) return range ? refuse("outOfRange", target, { metres: Math.round(metres * 10) / 10, range }) : tooFar;
  return fight.walledOff?.[by.id]?.includes(target.id) ? refuse("walledOff", target) : null;
}

function cannotUse(fight: Fight, by: Fighter, power: Power, targets: Fighter[]): Refusal | null {
  const unreached = targets.map((target) => cannotReachWith(fight, by, power, target));
  return isSpent(fight, by, power) ?? unreached.find(Boolean) ?? null;
}

/** The choice among a fighter's powers of one kind. By default it is the first that is not spent. */
function powerChoice(kind: Power["kind"]) {
  const initial = ({ fight, by }: Using) => {
    const powers = powersOf(by, kind);
    return (powers.find((power) => !isSpent(fight, by, power)) ?? powers[0])?.id ?? "";
  };
  const choice = option.choice("power", {
    initial,
    offered: ({ fight, by }: Using) =>
      powersOf(by, kind).map((power) => {
        const refusal = isSpent(fight, by, power)?.reason;
        const [{ id, name }, quantity] = [power, quantityLeft(by, power)];
        const label = quantity === undefined ? msg("Field.named", { name }) : msg("Gear.counted", { name, quantity });
        return { id, label, ...(refusal && { refusal }) };
      }),
  });
  const pickedIn = (draft: Using) => {
    const wanted = choice.of(draft) ?? initial(draft);
    return powersOf(draft.by, kind).find(({ id }) => id === wanted);
  };
  const listed: Action<DaemonHunter>["listed"] = (_settings, fighter) => powersOf(fighter, kind).length > 0;
  return { choice, pickedIn, listed };
}

function begin(play: Play, by: Fighter, power: Power): void {
  play.open(about("Trait.uses", by, { power: power.name }));
  if (quantityLeft(by, power) !== undefined) takeOne(play, by, power);
  else if (isTracked(play.fight)) {
    lastUsedIn(power).set(by, play.fight.round);
    if (power.uses > 0) timesUsed(power).set(by, timesUsed(power).of(by) + 1);
  }
}

const HARM = powerChoice("harm");

const harming = manoeuvre({
  id: "unleash",
  rule: "12.2",
  listed: HARM.listed,
  options: [HARM.choice],
  dice: HARM_DICE,
  targets: (draft) => ({ min: 1, max: Math.max(HARM.pickedIn(draft)?.targets ?? 1, 1) }),
  refusal: (attempt) => cannotUse(attempt.fight, attempt.by, HARM.pickedIn(attempt) as Power, attempt.targets),
  run(play, attempt) {
    const [{ by, targets }, power] = [attempt, HARM.pickedIn(attempt) as Power];
    spendBlow(play.fight, by);
    begin(play, by, power);
    dealHarm(play, targets, power, { by });
  },
  odds: (attempt) => harmOdds(attempt.fight, attempt.target, HARM.pickedIn(attempt) as Power),
});

/** It costs one blow, outside the limit of two opponents. There is no attack roll, and no defence. */
export const unleash: typeof harming = {
  ...harming,
  refusal(fight, declaration) {
    const draft = draftOf(fight, declaration);
    const power = HARM.pickedIn(draft);
    if (!power) return forbid("noPower", draft.by);
    return hasNoneLeft(draft.by, power) ?? harming.refusal(fight, declaration);
  },
};

const HEALING = powerChoice("healing");

/** It starts on, unless the first target is an ally: the menu often opens on an enemy. */
const ON_ITSELF = option.toggle("onItself", {
  initial: (draft: Using) => draft.target?.side !== draft.by.side || HEALING.pickedIn(draft)?.targets === 0,
  shown: (draft) => draft.target !== undefined,
});

function patientsOf(draft: Using): Fighter[] {
  const { fight, by, declaration } = draft;
  const targets = fightersOf(fight, declaration.at);
  if (targets.length > 0 && HEALING.pickedIn(draft)?.targets !== 0 && !ON_ITSELF.of(draft)) return targets;
  const allies = targets.filter((target) => target !== by && target.side === by.side);
  return HEALING.pickedIn(draft)?.targets === 0 ? [by] : [by, ...allies];
}

/** It costs one blow, and is no attack. */
export const mend = defineAction<DaemonHunter>({
  id: "mend",
  rule: "12.2",
  group: "self",
  listed: HEALING.listed,
  options: [HEALING.choice, ON_ITSELF],
  dice: [...HEALING_DICE, ...PIN_DICE],
  targets: (fight, declaration) => ({
    min: 0,
    max: Math.max(HEALING.pickedIn(draftOf(fight, declaration))?.targets ?? 1, 1),
  }),
  refusal(fight, declaration) {
    const draft = draftOf(fight, declaration);
    const [{ by }, power, patients] = [draft, HEALING.pickedIn(draft), patientsOf(draft)];
    if (!power) return forbid("noPower", by);
    const [corpse, max] = [patients.find((patient) => has(patient, "dead")), Math.max(power.targets, 1)];
    const general = cannotAct(by) ?? (corpse ? refuse("targetDead", corpse) : lacksBlows(fight, by));
    const tooMany = patients.length > max ? refuse("tooManyPatients", by, { max }) : null;
    return hasNoneLeft(by, power) ?? general ?? cannotUse(fight, by, power, patients) ?? tooMany;
  },
  run(play, declaration) {
    const draft = draftOf(play.fight, declaration);
    const [{ by }, power] = [draft, HEALING.pickedIn(draft) as Power];
    if (getGoing(play, by) === "stuck") return;
    spend(play.fight, by, "blows");
    begin(play, by, power);
    giveHealing(play, patientsOf(draft), power, { by });
  },
});
