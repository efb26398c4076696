/** What the GM does to fighters while none of them acts: harm, healing, rest, a check. It is played as an action is. */
import { type Dice, DiceError, MAX_DICE, MAX_FLAT, MAX_SIDES, maximumOf, parseDice } from "./dice.ts";
import { accepts, type Field, type FieldValues } from "./field.ts";
import { type Fight, type Fighter, fighterOf, fightersOf, findFighter, type Game } from "./fight.ts";
import { type Message, msg } from "./message.ts";
import type { Play } from "./play.ts";

/** The most fighters that one card reaches. */
export const MAX_REACHED = 200;
export const MAX_TEXT = 100;
/** How much of a faulty value an error repeats. */
const QUOTED = 40;

export interface InterventionTask {
  kind: "intervention";
  do: string;
  fighters: string[];
  opponent?: string;
  options: FieldValues;
}

/** An `amount` is a number or dice, and is never negative. */
type TypedField = { id: string; label: Message; more?: boolean; kind: "amount" | "text"; value: string };

export type Control = (Field | TypedField) & {
  /** It means something only once this other control has a value. */
  needs?: string;
  /** It means something only with an opponent, or only without one. */
  opposed?: boolean;
  /** A number that need not be whole. */
  decimals?: boolean;
};

/** A task with its fighters looked up, and a value for every option. */
export interface Request<G extends Game, Options> {
  fight: Fight<G>;
  fighters: Fighter<G>[];
  opponent: Fighter<G> | undefined;
  options: Options;
}

/** Its name is `Intervention.Name.<id>`. The GM's window, the keys of a case and the check of a macro follow from it. */
export interface Intervention<G extends Game = Game, Options = object> {
  id: string;
  /** The name of every die that it may roll. */
  dice: readonly string[];
  takesOpponent?: boolean;
  /** One for each option, in the window's order. */
  controls(fight: Fight<G>): Control[];
  /** Called once every option suits its control. */
  refusal?(request: Request<G, Options>): Message | null;
  run(play: Play<G>, request: Request<G, Options>): void;
}

const say = (key: string, data?: Message["data"]) => msg(`Intervention.${key}`, data);

export const AMOUNT: Control = { id: "amount", kind: "amount", label: say("Field.amount"), value: "" };
/** What the card calls it: "Grenade". */
export const NAME: Control = { id: "name", kind: "text", label: say("Field.name"), value: "" };

export function interventionRefusal<G extends Game>(
  interventions: readonly Intervention<G>[],
  fight: Fight<G>,
  task: InterventionTask,
): Message | null {
  const { fighters, opponent, options } = task;
  const intervention = interventions.find(({ id }) => id === task.do);
  if (!intervention) return say("Refusal.unknown", { what: task.do.slice(0, QUOTED) });
  const everyone = opponent === undefined ? fighters : [...fighters, opponent];
  if (!everyone.every((id) => findFighter(fight, id))) return msg("Refusal.fighterGone");
  if (fighters.length === 0) return say("Refusal.nobody");
  if (fighters.length > MAX_REACHED) return say("Refusal.tooMany", { max: MAX_REACHED });
  if (new Set(fighters).size < fighters.length) return msg("Refusal.repeatedTarget");
  if (opponent !== undefined && fighters.includes(opponent)) return say("Refusal.ownOpponent");
  if (opponent !== undefined && !intervention.takesOpponent) return say("Refusal.noOption", { option: "opponent" });

  const controls = intervention.controls(fight);
  const stray = Object.keys(options).find((key) => !controls.some(({ id }) => id === key));
  if (stray !== undefined) return say("Refusal.noOption", { option: stray.slice(0, QUOTED) });
  const faults = controls.map((control) => faultIn(control, options[control.id] ?? control.value));
  return faults.find(Boolean) ?? intervention.refusal?.(requestOf(intervention, fight, task)) ?? null;
}

/** A refused one changes nothing, and sets the fact `refused`. */
export function intervene<G extends Game>(
  interventions: readonly Intervention<G>[],
  play: Play<G>,
  task: InterventionTask,
): void {
  const refusal = interventionRefusal(interventions, play.fight, task);
  const intervention = interventions.find(({ id }) => id === task.do);
  play.facts.refused = refusal !== null;
  if (!refusal) return intervention?.run(play, requestOf(intervention, play.fight, task));
  play.open(say("Refusal.title"));
  play.conclude(refusal, "neutral");
}

function requestOf<G extends Game>(intervention: Intervention<G>, fight: Fight<G>, task: InterventionTask) {
  const options = intervention.controls(fight).map(({ id, value }) => [id, task.options[id] ?? value]);
  return {
    fight,
    fighters: fightersOf(fight, task.fighters),
    opponent: task.opponent === undefined ? undefined : fighterOf(fight, task.opponent),
    options: Object.fromEntries(options) as object,
  };
}

function faultIn(control: Control, value: unknown): Message | null {
  const data = { field: control.label, typed: String(value).trim().slice(0, QUOTED) };
  switch (control.kind) {
    case "amount":
      return amountFault(control.label, value);
    case "text":
      return typeof value === "string" && value.length <= MAX_TEXT
        ? null
        : say("Refusal.text", { ...data, max: MAX_TEXT });
    case "number": {
      const { min, max, decimals } = control;
      const suits = typeof value === "number" && value >= min && value <= max && (decimals || value % 1 === 0);
      return suits ? null : say(decimals ? "Refusal.number" : "Refusal.whole", { ...data, min, max });
    }
    default:
      return accepts(control, value) ? null : say("Refusal.choice", data);
  }
}

/** @returns why this is no amount of harm or of healing, if it is none. */
export function amountFault(field: Message, amount: unknown): Message | null {
  const text = typeof amount === "object" ? JSON.stringify(amount) : String(amount as string).trim();
  const data = { field, typed: text.slice(0, QUOTED), dice: MAX_DICE, sides: MAX_SIDES, flat: MAX_FLAT };
  if (text === "") return say("Amount.missing", { field });
  try {
    return maximumOf(parseDice(text)) < 0 ? say("Amount.negative", data) : null;
  } catch (error) {
    if (error instanceof DiceError) return say(`Amount.${error.problem}`, data);
    throw error;
  }
}

export function diceOf(amount: string | number): Dice {
  return parseDice(String(amount));
}
