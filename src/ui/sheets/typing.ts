/** Saves what is typed on a sheet, one field at a time, so that a bad entry costs nothing else. */
import { updatePaths } from "../../compat.ts";
import { DiceField } from "../../data/fields.ts";
import { DiceError, formatDice, MAX_DICE, MAX_FLAT, MAX_SIDES, parseDice } from "../../rules/engine/dice.ts";
import { type Edited, fieldAt, shown } from "./controls.ts";

const QUOTED_LENGTH = 40;

type Reading = { value: unknown } | { problem: string; limits?: Record<string, number | undefined> };

/** Reads `1,5`, `1.5`, `+2` and `−1`. @returns NaN for anything else. */
export function parseNumber(text: string): number {
  const plain = text
    .normalize("NFKC")
    .trim()
    .replace(/^[−‐‑‒–—-]\s*/, "-")
    .replace(/^\+\s*/, "")
    .replace(/ (?=\d{3}\b)/g, "")
    .replace(",", ".");
  return /^-?(\d+\.?\d*|\.\d+)$/.test(plain) ? Number(plain) : NaN;
}

function readNumber(field: foundry.data.fields.NumberField, text: string): Reading {
  if (!text && field.nullable) return { value: null };
  const value = parseNumber(text);
  const { min, max, integer } = field;
  if (Number.isNaN(value)) return { problem: "notNumber" };
  if (integer && !Number.isInteger(value)) return { problem: "notWhole" };
  if (value < (min ?? value)) return { problem: "tooLow", limits: { min } };
  if (value > (max ?? value)) return { problem: "tooHigh", limits: { max } };
  return { value };
}

/** Figures that go up and down as a pool does. One cannot spend more of them than there is. */
const COUNTS = ["system.money", "system.experience", "system.quantity"];

/** In a pool, such as HP, in its maximum and in a count, `-5` and `+5` change the figure that was shown. */
function readPool(field: foundry.data.fields.NumberField, input: HTMLInputElement): Reading {
  const text = input.value.normalize("NFKC").trim();
  const change = /^[+−‐‑‒–—-]/.test(text) ? parseNumber(text) : NaN;
  if (!Number.isInteger(change)) return readNumber(field, text);
  const had = parseNumber(input.defaultValue);
  if (had + change < 0 && COUNTS.includes(input.name)) return { problem: "notEnough", limits: { had } };
  return readNumber(field, String(Math.max(had + change, 0)));
}

function isPool(document: Edited, path: string): boolean {
  if (COUNTS.includes(path)) return true;
  return document instanceof Actor && document.system.profile.pools.some(({ id }) => path.startsWith(`system.${id}.`));
}

/** The last figure typed on each sheet, when its maximum cut it short. */
const cutShort = new WeakMap<Edited, { path: string; value: number; stamp: unknown }>();

/** HP of 45 typed over 24/30 stop at 30. They count after all if the maximum is the next thing typed. */
function withCutShort(document: Edited, input: HTMLInputElement, value: unknown): Record<string, unknown> {
  const { getProperty } = foundry.utils;
  const [{ name }, earlier] = [input, cutShort.get(document)];
  const maxOf = (path: string) => path.replace(/value$/, "max");
  // The stamp tells of a blow that has landed in between.
  const stamp: unknown = getProperty(document, "system.applied");
  const isAbove = maxOf(name) !== name && Number(value) > Number(getProperty(document, maxOf(name)));
  cutShort.delete(document);
  if (isAbove && /^\s*\d/.test(input.value)) cutShort.set(document, { path: name, value: Number(value), stamp });
  const counts = earlier && earlier.stamp === stamp && maxOf(earlier.path) === name;
  return { ...(counts && { [earlier.path]: earlier.value }), [name]: value };
}

function readDice(field: DiceField, text: string): Reading {
  try {
    return { value: !text && field.blank ? "" : formatDice(parseDice(text)) };
  } catch (error) {
    if (!(error instanceof DiceError)) throw error;
    return { problem: error.problem, limits: { dice: MAX_DICE, sides: MAX_SIDES, flat: MAX_FLAT } };
  }
}

function read(document: Edited, input: HTMLInputElement): Reading {
  const field = fieldAt(document, input.name);
  if (input.type === "checkbox") return { value: input.checked };
  const text = input.value.trim();
  if (field instanceof foundry.data.fields.NumberField) {
    return isPool(document, input.name) ? readPool(field, input) : readNumber(field, text);
  }
  if (field instanceof DiceField) return readDice(field, text);
  return input.name === "name" && !text ? { problem: "noName" } : { value: text };
}

export function refuse(input: HTMLInputElement, problem: string, limits = {}): void {
  const field = input.getAttribute("aria-label") ?? input.labels?.[0]?.textContent?.trim() ?? input.name;
  const format = { field, typed: input.value.trim().slice(0, QUOTED_LENGTH), ...limits };
  ui.notifications.warn(`DH.Typing.${problem}`, { format });
  input.value = input.defaultValue;
}

/** Stores the input that a change event comes from, or says why not and puts the old value back. */
export async function saveInput(document: Edited, event: Event): Promise<void> {
  // A select and Foundry's text editor have the same name and value.
  const input = event.target as HTMLInputElement;
  if (!input.name) return;
  const reading = read(document, input);
  if ("problem" in reading) return refuse(input, reading.problem, reading.limits);
  const { name } = input;
  const show = (value: unknown) => input.type === "text" && (input.value = input.defaultValue = shown(value));
  const changes = withCutShort(document, input, reading.value);
  show(reading.value);
  await updatePaths(document, changes);
  // A refused update renders nothing.
  const stored: unknown = foundry.utils.getProperty(document._source, name);
  if (input.isConnected && stored !== reading.value) show(stored);
}

/** Foundry's own picker, from a button, since its `editImage` needs a click on the image itself. */
export async function pickImage(document: Edited): Promise<void> {
  const picker = new foundry.applications.apps.FilePicker.implementation({
    type: "image",
    current: document._source.img ?? "",
    callback: (img: string) => void updatePaths(document, { img }),
  });
  await picker.browse();
}

/** For `DEFAULT_OPTIONS.form`: each field has been saved as it changed, so that Enter has nothing left to submit. */
export const SAVED_AS_TYPED = { handler: () => Promise.resolve(), submitOnChange: false, closeOnSubmit: false };
