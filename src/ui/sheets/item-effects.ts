/** An item's Active Effects, edited on its sheet with their keys offered by name. Loaded on demand. */
import { type EffectChange, holderOfChanges, kindOfChange, updatePaths, withChanges } from "../../compat.ts";
import { MAX_FIGURE } from "../../data/fields.ts";
import { CHARACTERISTICS, MODIFIERS } from "../../rules/daemon-hunter/types.ts";
import type { Profile } from "../../rules/engine/profile.ts";
import { signed, t } from "../translate.ts";
import { shown } from "./controls.ts";
import { confirmDeletion, openSheet } from "./inventory.ts";
import { parseNumber, refuse } from "./typing.ts";

type Owned = Item.Implementation;
type Line = Required<Pick<EffectChange, "key" | "value" | "type">> & EffectChange;

const KINDS = ["add", "multiply", "override"];

/** The figures that an effect can change, in groups. */
function keysOf(profile: Profile) {
  const { words, form, pools } = profile;
  const key = (path: string, label: string) => ({ value: `system.${path}`, label });
  const maxima = pools
    .filter(({ max, fixed }) => max !== undefined && !fixed)
    .map(({ id }) => key(`${id}.max`, t("Sheet.maximum", { pool: t(`${words}.Pool.${id}`) })));
  const health = { label: t("Sheet.Tab.health"), options: maxima };
  const groups = form?.groups.map(({ id, values }) => ({
    label: t(`${words}.Group.${id}`),
    options: values.filter(({ kind }) => kind === "number").map((one) => key(one.id, t(`${words}.Value.${one.id}`))),
  })) ?? [
    { label: t("Item.modifiers"), options: MODIFIERS.map((id) => key(`modifiers.${id}`, t(`Effects.Key.${id}`))) },
    {
      label: t("Sheet.characteristics"),
      options: CHARACTERISTICS.map((id) =>
        key(`scores.${id}`, t("Sheet.score", { name: t(`Hunter.Characteristic.${id}`) })),
      ),
    },
  ];
  return [...groups, health].filter(({ options }) => options.length > 0);
}

function linesOf(effect: ActiveEffect.Implementation): Line[] {
  const { changes = [] } = holderOfChanges(effect.toObject());
  return changes.map((change) => ({ key: "", value: "", ...change, type: kindOfChange(change) }));
}

const namedKeys = ({ profile }: Owned) => (profile ? keysOf(profile).flatMap(({ options }) => options) : []);

function figureOf({ value }: Line): string {
  const figure = parseNumber(String(value));
  return Number.isNaN(figure) ? String(value) : shown(figure);
}

/** "Attack +2", for each change that has a name. */
export function changesSummary(item: Owned): string[] {
  const lines = item.effects.filter(({ disabled }) => !disabled).flatMap(linesOf);
  const keys = namedKeys(item);
  return lines.flatMap((line) => {
    const [label, figure] = [keys.find(({ value }) => value === line.key)?.label, Number(line.value)];
    const value = { add: signed(figure), multiply: `×${figureOf(line)}`, override: `= ${figureOf(line)}` }[line.type];
    return label && value && !Number.isNaN(figure) ? t("Sheet.pair", { label, value }) : [];
  });
}

/** The context of templates/sheets/parts/item-effects.hbs. What was set in Foundry's own window stays on offer. */
export function effectsContext(item: Owned) {
  const groups = item.profile ? keysOf(item.profile) : [];
  const keys = namedKeys(item).map(({ value }) => value);
  const lineOf = (line: Line, index: number) => ({
    index,
    stray: keys.includes(line.key) ? null : { key: line.key },
    groups: groups.map(({ label, options }) => ({
      label,
      options: options.map((option) => ({ ...option, selected: option.value === line.key })),
    })),
    kinds: [...new Set([...KINDS, line.type])].map((value) => ({
      value,
      label: KINDS.includes(value) ? t(`Effects.Kind.${value}`) : value,
      selected: value === line.type,
    })),
    value: figureOf(line),
  });
  return item.effects.map((effect) => {
    const { id, name, disabled } = effect;
    return { id, name, disabled, lines: linesOf(effect).map(lineOf) };
  });
}

function rowAt(item: Owned, element: HTMLElement) {
  const effect = item.effects.get(element.closest<HTMLElement>("[data-effect-id]")?.dataset.effectId ?? "");
  return { effect, index: Number(element.closest<HTMLElement>("[data-line]")?.dataset.line) };
}

/** A change is stored with all the others, so each edit waits for the one before. */
let saving: Promise<unknown> = Promise.resolve();

function rewrite(effect: ActiveEffect.Implementation, edit: (lines: Line[]) => Line[]): Promise<unknown> {
  const save = () => updatePaths(effect, withChanges(edit(linesOf(effect))));
  return (saving = saving.then(save, save));
}

/** @param button its `data-action` says what to do. */
export async function editEffects(item: Owned, button: HTMLElement): Promise<unknown> {
  const { effect, index } = rowAt(item, button);
  const blank = { key: namedKeys(item)[0]?.value ?? "", type: "add", value: "0" };
  if (!effect) {
    const data = { name: item.name, img: item.img, transfer: true, ...withChanges([blank]) };
    return item.createEmbeddedDocuments("ActiveEffect", [data]);
  }
  switch (button.dataset.action) {
    case "addLine":
      return rewrite(effect, (lines) => [...lines, blank]);
    case "removeLine":
      return rewrite(effect, (lines) => lines.toSpliced(index, 1));
    case "toggleEffect":
      return updatePaths(effect, { disabled: !effect.disabled });
    case "removeEffect":
      return confirmDeletion(effect);
    default:
      return openSheet(effect);
  }
}

/** @param input its `data-part` is `key`, `type` or `value`. */
export async function saveLine(item: Owned, input: HTMLInputElement): Promise<unknown> {
  const [{ effect, index }, part] = [rowAt(item, input), input.dataset.part ?? ""];
  const figure = parseNumber(input.value);
  if (part === "value" && Number.isNaN(figure)) return refuse(input, "notNumber");
  if (part === "value" && figure > MAX_FIGURE) return refuse(input, "tooHigh", { max: MAX_FIGURE });
  if (part === "value" && figure < -MAX_FIGURE) return refuse(input, "tooLow", { min: -MAX_FIGURE });
  const change = { [part]: part === "value" ? String(figure) : input.value };
  return effect && rewrite(effect, (lines) => lines.map((line, at) => (at === index ? { ...line, ...change } : line)));
}
