/** What is typed into a question. It belongs to the question, and not to one drawing of it: a redraw takes none of it. */
import type { Card } from "../../documents/chat-message.ts";
import { accepts, type Field, type FieldValues, misfitAmong } from "../../rules/engine/field.ts";
import { TYPED } from "../../table/cards/real-dice.ts";
import { type Reader, t, translate } from "../translate.ts";
import { showOdds } from "./live-odds.ts";

type Control = HTMLInputElement | HTMLSelectElement;

interface Asked {
  name: string;
  field?: Field;
  onChange(): void;
}

const CONTROLS = "[data-field]";
/** A drawing that has not replaced the one before it by then never will. */
const REPLACED_WITHIN_MS = 2000;

/** Which field of which question each control is. The markup of a private card must hold no figure at all. */
const asked = new WeakMap<Control, Asked>();
/** For each card, what has been entered for its latest question. */
const drafts = new Map<string, { stamp: number; values: FieldValues }>();

/** A question put to several fighters stays the same one while the others answer. */
function stampOf({ system }: Card): number {
  return system.waiting?.among ? 0 : system.stamp;
}

/** What was entered for one fighter is not for the next. */
export function forgetEntries({ id }: Card): void {
  drafts.delete(id);
}

function draftOf(card: Card): FieldValues {
  const [id, stamp] = [card.id, stampOf(card)];
  const known = drafts.get(id);
  const draft = known?.stamp === stamp ? known : { stamp, values: {} };
  drafts.set(id, draft);
  return draft.values;
}

export function fieldViews(fields: readonly Field[], reader: Reader) {
  return fields.map((field) => ({
    ...field,
    label: translate(field.label, reader),
    options: "options" in field && field.options.map(({ id, label }) => ({ id, label: translate(label, reader) })),
  }));
}

/** A field that is left empty takes its default. */
export function enteredIn(drawn: HTMLElement): FieldValues {
  const filled = controlsIn(drawn).filter(({ value }) => value !== "");
  return Object.fromEntries(filled.map((control) => [control.dataset.field ?? "", valueOf(control)]));
}

/** @returns false, with the browser's own explanation shown, when a field holds what it cannot accept. */
export function checkEntries(drawn: HTMLElement): boolean {
  return controlsIn(drawn).every((control) => {
    const { field } = asked.get(control) ?? {};
    const isOutOfRange = field?.kind === "number" && control.value !== "" && !accepts(field, valueOf(control));
    control.setCustomValidity(isOutOfRange ? t("Card.between", { min: field.min, max: field.max }) : "");
    return control.reportValidity();
  });
}

/** Call it before the drawing takes the place of the one before. */
export function workFields(drawn: HTMLElement, card: Card): void {
  const controls = controlsIn(drawn);
  if (controls.length === 0) return;
  const draft = draftOf(card);
  const fields = card.system.waiting?.fields ?? [];
  const onChange = () => {
    const entered = enteredIn(drawn);
    if (drawn.querySelector(".dh-odds") && !misfitAmong(fields, entered)) void showOdds(drawn, card, entered);
  };
  for (const control of controls) {
    const { field: id = "" } = control.dataset;
    const field = fields.find((one) => one.id === id);
    asked.set(control, { name: `${card.id} ${stampOf(card)} ${id}`, field, onChange });
    show(control, draft[id] ?? field?.value ?? "");
    takeOverTyping(control);
  }
  drawn.addEventListener("input", ({ target }) => {
    const control = target as Control;
    const { field: id } = control.dataset;
    if (id === undefined) return;
    draft[id] = control.value === "" ? "" : valueOf(control);
    control.setCustomValidity("");
    markIfChanged(control);
    // The question stands on the card and in the panel, and either may give the answer.
    for (const other of controlsIn(control.ownerDocument.body)) if (areTwins(other, control)) show(other, draft[id]);
  });
  drawn.addEventListener("keydown", ({ key, target }) => {
    const control = target as Control;
    if (!asked.has(control)) return;
    if (key === "Enter" && control.closest(".dh-faces")) nextFace(drawn);
    // Foundry gives a field every key. These two hand them back, so that a digit answers again.
    else if (key === "Enter" || key === "Escape") control.blur();
  });
}

/** Goes to the first die that has no face yet. When all have one, they are sent. */
function nextFace(drawn: HTMLElement): void {
  const empty = controlsIn(drawn).find(({ value }) => value === "");
  if (empty) empty.focus();
  else drawn.querySelector<HTMLElement>(`[data-option=${TYPED}]`)?.click();
}

/** The first digit of a real die needs no click before it. */
export function startTyping(drawn: HTMLElement, digit: number): void {
  const controls = controlsIn(drawn);
  const control = controls.find(({ value }) => value === "") ?? controls[0];
  if (!control) return;
  control.focus();
  control.value = String(digit);
  control.dispatchEvent(new Event("input", { bubbles: true }));
}

function areTwins(one: Control, other: Control): boolean {
  return one !== other && asked.has(one) && asked.get(one)?.name === asked.get(other)?.name;
}

function controlsIn(drawn: HTMLElement): Control[] {
  return [...drawn.querySelectorAll<Control>(CONTROLS)];
}

function valueOf(control: Control): FieldValues[string] {
  if (control.type === "checkbox") return control.checked;
  return control.type === "number" ? Number(control.value) : control.value;
}

function show(control: Control, value: FieldValues[string] | undefined): void {
  Object.assign(control, control.type === "checkbox" ? { checked: value } : { value: String(value) });
  markIfChanged(control);
}

function markIfChanged(control: Control): void {
  const { field, onChange } = asked.get(control) ?? {};
  const isChanged = field !== undefined && control.value !== "" && valueOf(control) !== field.value;
  if (isChanged || control.classList.contains("changed")) onChange?.();
  control.classList.toggle("changed", isChanged);
}

/** The field being typed in moves to the new drawing, with its caret. Else the next digit would answer the question. */
function takeOverTyping(fresh: Control): void {
  const typed = document.activeElement as Control | null;
  if (!typed || !areTwins(typed, fresh)) return;
  const home = typed.closest(".chat-log, .dh-prompt");
  if (!home) return;
  const watcher = new MutationObserver(() => {
    if (typed.isConnected || !home.contains(fresh)) return;
    fresh.replaceWith(typed);
    asked.set(typed, asked.get(fresh) as Asked);
    typed.focus();
  });
  watcher.observe(home, { childList: true, subtree: true });
  setTimeout(() => watcher.disconnect(), REPLACED_WITHIN_MS);
}
