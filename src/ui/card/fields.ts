/** What is typed into a question. It belongs to the question, and not to one drawing of it: a redraw takes none of it. */
import type { Card } from "../../documents/chat-message.ts";
import type { Field, FieldValues } from "../../rules/engine/field.ts";
import { type Reader, translate } from "../translate.ts";

type Control = HTMLInputElement | HTMLSelectElement;

const CONTROLS = "[data-field]";
/** A drawing that has not replaced the one before it by then never will. */
const REPLACED_WITHIN_MS = 2000;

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
  return controlsIn(drawn).every((control) => control.reportValidity());
}

/** Call it before the drawing takes the place of the one before. */
export function workFields(drawn: HTMLElement, card: Card): void {
  const controls = controlsIn(drawn);
  if (controls.length === 0) return;
  const draft = draftOf(card);
  const question = `${card.id} ${stampOf(card)}`;
  for (const control of controls) {
    const { field = "" } = control.dataset;
    control.dataset.of = `${question} ${field}`;
    if (field in draft) show(control, draft[field]);
    takeOverTyping(control);
  }
  drawn.addEventListener("input", ({ target }) => {
    const control = target as Control;
    const { field, of } = control.dataset;
    if (field === undefined) return;
    draft[field] = control.value === "" ? "" : valueOf(control);
    // The question stands on the card and in the panel, and either may give the answer.
    for (const twin of control.ownerDocument.querySelectorAll<Control>(`[data-of="${of}"]`)) {
      if (twin !== control) show(twin, draft[field]);
    }
    markIfChanged(control);
  });
  // Foundry gives a field every key. These two hand them back, so that a digit answers again.
  drawn.addEventListener("keydown", ({ key, target }) => {
    const control = target as Control;
    if ((key === "Enter" || key === "Escape") && control.matches(CONTROLS)) control.blur();
  });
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

/** The odds beside the choices were worked out for the default. */
function markIfChanged(control: Control): void {
  const isChanged = control.value !== "" && String(valueOf(control)) !== control.dataset.default;
  control.classList.toggle("changed", isChanged);
}

/** The field being typed in moves to the new drawing, with its caret. Else the next digit would answer the question. */
function takeOverTyping(fresh: Control): void {
  const typed = document.activeElement as Control | null;
  if (!typed || typed.dataset.of !== fresh.dataset.of) return;
  const home = typed.closest(".chat-log, .dh-prompt");
  if (!home) return;
  const watcher = new MutationObserver(() => {
    if (typed.isConnected || !home.contains(fresh)) return;
    fresh.replaceWith(typed);
    typed.focus();
  });
  watcher.observe(home, { childList: true, subtree: true });
  setTimeout(() => watcher.disconnect(), REPLACED_WITHIN_MS);
}
