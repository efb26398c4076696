/** The changes of a GM's own Active Effects: those that make no sense are left out, and named. */
import { type EffectChange, isV14, kindOfChange } from "../compat.ts";
import type { Profile } from "../rules/engine/profile.ts";
import { MAX_FIGURE } from "./fields.ts";

const { BooleanField, NumberField, StringField } = foundry.data.fields;

/** The table's own books, which the rules read from the source. */
const BOOKS = /^(format|applied|tally)\b/;
const QUOTED_LENGTH = 40;

function isStoredOnly({ pools }: Profile, path: string): boolean {
  return BOOKS.test(path) || pools.some(({ id, fixed }) => path === `${id}.value` || (fixed && path === `${id}.max`));
}

function fits(field: unknown, value: string): boolean {
  // Foundry 14 reads `@…` from the actor, and warns of a formula that it cannot work out.
  if (field instanceof NumberField) {
    return (value !== "" && Math.abs(Number(value)) <= MAX_FIGURE) || (isV14() && value.includes("@"));
  }
  if (field instanceof BooleanField) return ["true", "false", "1", "0"].includes(value);
  return field instanceof StringField && !field.validate(value as never);
}

/** Why a change cannot apply to an actor, as a key below `DH.Data.Senseless`. */
function flawOf(
  profile: Profile,
  { type, _source }: Actor,
  change: EffectChange,
): "key" | "value" | "automatic" | null {
  const models: Record<string, { schema: foundry.data.fields.SchemaField.Any } | undefined> = CONFIG.Actor.dataModels;
  const key = change.key ?? "";
  const path = key.replace(/^system\b\.?/, "");
  const field: unknown = key && models[type]?.schema.getField(path);
  if (kindOfChange(change) === "custom") return null;
  // Other keys are Foundry's or a module's, but for one of ours that lacks its prefix.
  if (path === key) return field ? "key" : null;
  if (!field || isStoredOnly(profile, path)) return "key";
  // The rules work out a figure that is left empty, and Foundry would add to it as to 0.
  if (foundry.utils.getProperty(_source, key) === null && kindOfChange(change) !== "override") return "automatic";
  // Adding to a choice would join the two words.
  if (field instanceof StringField && kindOfChange(change) !== "override") return "value";
  return fits(field, String(change.value ?? "").trim()) ? null : "value";
}

/** A sentence on what is wrong with a change, or nothing. */
export function objectionTo(profile: Profile, bearer: Actor, change: EffectChange): string {
  const flaw = flawOf(profile, bearer, change);
  const [key, value] = [change.key, change.value].map((text) => String(text ?? "").slice(0, QUOTED_LENGTH));
  return flaw ? game.i18n.format(`DH.Data.Senseless.${flaw}`, { key: String(key), value: String(value) }) : "";
}

const reported = new Set<string>();

/** Each is told once, although an effect is prepared again and again, and on every copy of an enemy. */
export function reportSenseless(format: { effect: string; name: string; objection: string }): void {
  const id = JSON.stringify(format);
  if (reported.has(id)) return;
  reported.add(id);
  const tell = () => void ui.notifications.warn("DH.Data.Senseless.ignored", { format });
  if (game.ready) tell();
  else Hooks.once("ready", tell);
}
