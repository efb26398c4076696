import type { Field, FieldValues } from "./field.ts";
import { type Fight, type Fighter, fighterOf, findFighter, type Game } from "./fight.ts";
import type { Message } from "./message.ts";
import type { Odds } from "./odds.ts";
import type { Play } from "./play.ts";

export const MAX_TARGETS = 30;

/** The same target, once for each blow. */
export function repeated<T>(target: T, blows: number): T[] {
  return Array<T>(Math.min(blows, MAX_TARGETS)).fill(target);
}

/** What a fighter sets out to do. */
export interface Declaration {
  by: string;
  do: string;
  /** In order. A target struck several times is listed once for each blow. */
  at: string[];
  options: FieldValues;
  /** The GM waives a refusal. */
  override?: boolean;
}

export interface Refusal {
  reason: Message;
  /** The action cannot be carried out at all, so that not even the GM can waive it. */
  firm?: boolean;
}

export const firm = (reason: Message): Refusal => ({ reason, firm: true });
export const waivable = (reason: Message | undefined): Refusal | null => (reason ? { reason } : null);

/** A declaration as the menu has it so far, with its fighters looked up. There may be no target yet. */
export interface Draft<G extends Game = Game> {
  fight: Fight<G>;
  by: Fighter<G>;
  target: Fighter<G> | undefined;
  options: FieldValues;
  declaration: Declaration;
}

export function draftOf<G extends Game>(fight: Fight<G>, declaration: Declaration): Draft<G> {
  const { by, at, options } = declaration;
  return { fight, by: fighterOf(fight, by), target: findFighter(fight, at[0]), options, declaration };
}

/** What an option can take in any fight. A choice with no `ids` takes the id of something there, such as a weapon. */
export type OptionRange =
  { kind: "toggle" } | { kind: "number"; min: number; max: number } | { kind: "choice"; ids?: readonly string[] };

/** One option of an action. `options.ts` makes them. */
export interface OptionSpec<Context, Value = unknown, Read = Context> {
  id: string;
  takes: OptionRange;
  /** Its controls in the menu: none when it does not apply. */
  fields(context: Context): Field[];
  /** Its value, for the rules. */
  of(declared: Read): Value;
}

export interface Targets {
  min: number;
  max: number;
  /** A target may be listed several times: the menu then asks for a number of blows at each. */
  repeats?: boolean;
  /** The menu and the shortcuts start with this many blows, since none makes the others harder. By default, one. */
  blows?: number;
  /** The menu starts with every enemy nearer than this many metres, clockwise from the first. */
  sweep?: number;
}

export const NO_TARGET: Readonly<Targets> = { min: 0, max: 0 };
export const ONE_TARGET: Readonly<Targets> = { min: 1, max: 1 };

/**
 * Its name is `<profile.words>.Action.<id>`, and its one-line description `<profile.words>.ActionHint.<id>`.
 * The menu's fields, the check of what a client sends, the keys of a case and the API's page follow from `options`
 * and `dice`.
 */
export interface Action<G extends Game = Game> {
  id: string;
  rule: string;
  /** `attack` and `self` are the menu's two lists; `care` is reached from the sheet and the care list. */
  group: "attack" | "self" | "care";
  gmOnly?: boolean;
  /** Whether the menu and the sheets offer it to this fighter, with these settings. By default they do; the API always does. */
  listed?(settings: G["settings"], fighter: Fighter<G>): boolean;
  targets(fight: Fight<G>, declaration: Declaration): Targets;
  /** In the menu's order. */
  options: readonly Omit<OptionSpec<Draft<G>>, "of">[];
  /** The name of every die that it may roll. Each is labelled `Roll.<name>`. */
  dice: readonly string[];
  /** The controls of the options that apply to this declaration. */
  fields(fight: Fight<G>, declaration: Declaration): Field[];
  /** Changes nothing. Firm refusals come first: `run` must cope with every other one being waived. */
  refusal(fight: Fight<G>, declaration: Declaration): Refusal | null;
  run(play: Play<G>, declaration: Declaration): void;
  /** @param defence the target's choice; by default the one that its orders give, or its best. */
  odds?(fight: Fight<G>, declaration: Declaration, defence?: string): Odds;
}

export type ActionSpec<G extends Game> = Omit<Action<G>, "options" | "dice" | "fields"> &
  Partial<Pick<Action<G>, "options" | "dice">>;

export function defineAction<G extends Game>({ options = [], dice = [], ...spec }: ActionSpec<G>): Action<G> {
  const fields = (fight: Fight<G>, declaration: Declaration) => {
    const draft = draftOf(fight, declaration);
    return options.flatMap((option) => option.fields(draft));
  };
  return { ...spec, options, dice: [...new Set(dice)], fields };
}
