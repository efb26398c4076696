/** The kinds of option that an action can declare. Each is labelled `Field.<id>` in its ruleset's words. */
import type { OptionSpec } from "./action.ts";
import type { Field, FieldValues, Option } from "./field.ts";
import type { Wording } from "./wording.ts";

/** Whatever carries the options' values: a declaration, or a draft. */
interface Declared {
  options: FieldValues;
}

interface Look {
  /** It is folded away in the menu. */
  more?: boolean;
  /** A key of the ruleset, in place of `Field.<id>`. */
  label?: string;
}

interface Toggle<Context> extends Look {
  /** By default it is off. */
  initial?(context: Context): boolean;
  /** By default the menu always offers it. */
  shown?(context: Context): boolean;
  /** The key of what the card says when it is on, for a toggle that bends the rules. */
  mark?: string;
}

interface Whole extends Look {
  min: number;
  max: number;
  initial?: number;
}

interface OneOf<Id> extends Look {
  /** The branch of the ruleset's words that names each id. */
  names: string;
  initial?: Id;
  /** The key of a first entry, which picks none. */
  blank?: string;
}

interface Choice<Context> extends Look {
  /** With nothing to offer, it is left out of the menu. */
  offered(context: Context): Option[];
  /** By default, the first. */
  initial?(context: Context): string;
  /** All that it can ever offer, when that is known beforehand. */
  ids?: readonly string[];
}

/** The modifier to a roll that a fighter is asked about: a field of the question itself. */
interface AnswerModifier {
  /** @param declared what the action has already given that roll. */
  fields(declared?: number): Field[];
  of(answered: FieldValues): number;
}

function wholeWithin(value: unknown, min: number, max: number): number {
  return Math.max(min, Math.min(max, Math.trunc(Number(value)) || 0));
}

export function optionsNamedBy(say: Wording["msg"]) {
  const lookOf = (id: string, { more, label = `Field.${id}` }: Look) => ({ id, label: say(label), more });

  return {
    toggle<Context extends Declared = Declared>(id: string, spec: Toggle<Context> = {}): OptionSpec<Context, boolean> {
      const initial = (context: Context) => spec.initial?.(context) ?? false;
      const look = { ...lookOf(id, spec), ...(spec.mark && { mark: say(spec.mark) }) };
      return {
        id,
        takes: { kind: "toggle" },
        fields: (context) =>
          spec.shown?.(context) === false ? [] : [{ ...look, kind: "toggle", value: initial(context) }],
        of: (context) => (context.options[id] ?? initial(context)) === true,
      };
    },

    /** A whole number, which is read within its bounds. */
    number(id: string, spec: Whole): OptionSpec<Declared, number> {
      const { min, max, initial = 0 } = spec;
      return {
        id,
        takes: { kind: "number", min, max },
        fields: () => [{ ...lookOf(id, spec), kind: "number", value: initial, min, max }],
        of: ({ options }) => wholeWithin(options[id] ?? initial, min, max),
      };
    },

    /** Its id is always `modifier`, and its label `Field.answerModifier`. */
    answerModifier({ min, max }: Pick<Whole, "min" | "max">): AnswerModifier {
      const label = say("Field.answerModifier");
      return {
        fields: (value = 0) => [{ id: "modifier", label, kind: "number", value, min, max }],
        of: ({ modifier }) => wholeWithin(modifier, min, max),
      };
    },

    /** From a fixed list. Anything else is read as undefined. */
    oneOf<Id extends string>(id: string, ids: readonly Id[], spec: OneOf<Id>): OptionSpec<Declared, Id | undefined> {
      const entries = ids.map((entry) => ({ id: entry, label: say(`${spec.names}.${entry}`) }));
      const options = spec.blank ? [{ id: "", label: say(spec.blank) }, ...entries] : entries;
      return {
        id,
        takes: { kind: "choice", ids },
        fields: () => [{ ...lookOf(id, spec), kind: "choice", value: spec.initial ?? "", options }],
        of: (declared) => ids.find((entry) => entry === (declared.options[id] || spec.initial)),
      };
    },

    /** From a list that depends on the fight, such as the weapons in hand. It is read as sent, or as undefined. */
    choice<Context extends Declared>(
      id: string,
      spec: Choice<Context>,
    ): OptionSpec<Context, string | undefined, Declared> {
      return {
        id,
        takes: { kind: "choice", ids: spec.ids },
        fields(context) {
          const options = spec.offered(context);
          if (!options[0]) return [];
          return [{ ...lookOf(id, spec), kind: "choice", value: spec.initial?.(context) ?? options[0].id, options }];
        },
        of: ({ options }) => (options[id] ? String(options[id]) : undefined),
      };
    },
  };
}
