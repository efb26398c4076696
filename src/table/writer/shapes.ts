/**
 * All that a client may ask of the writer, and how large each part may be. Nothing else reaches a handler.
 * A new intent is an entry here and one in `handlers.ts`; its type follows. A message is the key of a refusal.
 */
import * as v from "valibot";
import { MAX_TARGETS } from "../../rules/engine/action.ts";
import { MAX_DICE } from "../../rules/engine/dice.ts";
import { MAX_ACTIONS } from "../../rules/engine/draft.ts";
import { type Message, msg } from "../../rules/engine/message.ts";
import { FIGHTER_ID } from "../fighters.ts";

const MAX_WORD = 100;
/** An answer can hold a face for each die. */
const MAX_VALUES = MAX_DICE;
const MAX_LISTED = 1000;

export const word = v.pipe(v.string(), v.maxLength(MAX_WORD));
const whole = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const id = v.pipe(v.string(), v.regex(/^[a-z\d]{16}$/i));
export const fighter = v.pipe(word, v.regex(FIGHTER_ID));
const values = v.pipe(v.record(word, v.union([word, v.number(), v.boolean()])), v.maxEntries(MAX_VALUES));
/** One for every die of a roll, or one for each. Null rolls that die again. */
const faces = v.union([v.number(), listOf(v.nullable(v.number()), MAX_DICE)]);
export const audience = v.strictObject({ whisper: listOf(id), blind: v.boolean() });

export const declaration = v.strictObject({
  by: fighter,
  do: word,
  at: listOf(fighter, MAX_TARGETS, "Refusal.tooManyTargets"),
  options: values,
  override: v.optional(v.boolean()),
});
const declarations = v.pipe(listOf(declaration, MAX_TARGETS * MAX_ACTIONS), v.nonEmpty());

export const ANSWER = intent("answer", { card: id, revision: whole, option: word, fields: v.optional(values) });

const INTENT = v.variant("kind", [
  intent("declare", { card: id, declarations, audience }),
  ANSWER,
  intent("amend", { card: id, revision: whole, die: word, nth: whole, faces: v.optional(faces) }),
  intent("intervene", {
    card: id,
    do: word,
    fighters: listOf(fighter),
    opponent: v.optional(fighter),
    options: values,
    audience,
  }),
  intent("cancel", { card: id }),
  intent("undo", { card: id }),
  intent("passRound", { card: id, fighters: listOf(fighter) }),
  intent("initiative", { card: id, combat: id, combatants: listOf(id) }),
  intent("wait", { combat: id, combatant: id, after: id }),
  intent("openLoot", { fighters: listOf(fighter), open: v.boolean() }),
  intent("loot", {
    card: id,
    by: fighter,
    from: fighter,
    // Left out, they mean everything.
    what: v.optional(v.union([id, v.literal("money")])),
    count: v.optional(v.pipe(whole, v.minValue(1))),
  }),
  intent("endPass", { combat: id, round: whole, pass: whole }),
  intent("playOn", { combat: id, mode: v.picklist(["on", "once", "off"]) }),
  intent("undoTurn", { combat: id, began: whole }),
]);

export type Intent = v.InferOutput<typeof INTENT>;

function intent<const Kind extends string, Parts extends v.ObjectEntries>(kind: Kind, parts: Parts) {
  return v.strictObject({ kind: v.literal(kind), ...parts });
}

export function listOf<Item extends v.GenericSchema>(item: Item, max = MAX_LISTED, refusal?: string) {
  return v.pipe(v.array(item), v.maxLength(max, refusal));
}

export const READING = { abortEarly: true, message: "Table.malformed" };

export function readIntent(sent: unknown): { intent: Intent } | { refusal: Message } {
  const result = v.safeParse(INTENT, sent, READING);
  return result.success ? { intent: result.output } : { refusal: refusalIn(result.issues) };
}

export function refusalIn([issue]: [v.BaseIssue<unknown>, ...unknown[]]): Message {
  const part = (v.getDotPath(issue) ?? "kind").slice(0, MAX_WORD);
  return msg(issue.message, issue.type === "max_length" ? { part, max: Number(issue.requirement) } : { part });
}
