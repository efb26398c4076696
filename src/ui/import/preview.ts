/** The context of templates/import/preview.hbs. Every list is shown a page at a time. */
import type { Step } from "../../documents/import/plan.ts";
import { targetsOf } from "../../import/columns.ts";
import { KINDS, type Table } from "../../import/types.ts";
import { t, translate } from "../translate.ts";
import type { Pending } from "./pending.ts";
import { placeText, rowOf } from "./rows.ts";

const PAGE_SIZES = { problems: 10, skipped: 10, tables: 5, rows: 25 };
/** With more, the columns are folded unless one of them was not understood. */
const FEW_COLUMNS = 12;

export type List = keyof typeof PAGE_SIZES;

export interface View {
  /** One of `GROUPS`. */
  group: string;
  pages: Partial<Record<List, number>>;
  refills: boolean;
}

const GROUPS: Record<string, (step: Step) => boolean> = {
  all: () => true,
  create: ({ action }) => action === "create",
  update: ({ action }) => action === "update",
  same: ({ action }) => action === "same",
  leftOut: ({ action }) => action === "ambiguous" || action === "repeated" || action === "foreign",
};

export function countOf(steps: Step[], group: string): number {
  return steps.filter((step) => GROUPS[group]?.(step)).length;
}

export function summaryOf(steps: Step[]): string {
  const counts = ["create", "update", "leftOut"].flatMap((group) => {
    const count = countOf(steps, group);
    return count > 0 ? t(`Import.Summary.${group}`, { count }) : [];
  });
  return counts.join(", ") || t(steps.length > 0 ? "Import.noChange" : "Import.nothing");
}

function pageOf<T>(list: List, all: T[], { pages }: View, show: (one: T, index: number) => object) {
  const size = PAGE_SIZES[list];
  const last = Math.max(Math.ceil(all.length / size) - 1, 0);
  const page = Math.clamp(pages[list] ?? 0, 0, last);
  const from = page * size;
  const shown = all.slice(from, from + size).map((one, index) => show(one, from + index));
  const span = t("Import.span", { from: from + 1, to: from + shown.length, total: all.length });
  const pager = last > 0 && { list, span, before: page - 1, after: page + 1, first: page === 0, last: page === last };
  return { shown, pager };
}

function tableOf(table: Table, index: number) {
  const { title, kind, columns } = table;
  const targets = kind && kind !== "ignored" ? targetsOf(kind) : [];
  const options = targets.map(({ id, label }) => ({
    value: id,
    label: t(label),
    group: id.startsWith("skills.") ? t("Import.Column.skills") : undefined,
  }));
  const strays = columns.filter(({ target }) => target === "notes").length;
  return {
    index,
    title: title || t("Import.untitled", { number: index + 1 }),
    place: placeText(table),
    kind: kind ?? "",
    kinds: [...(kind ? [] : [""]), ...KINDS, "ignored"].map((value) => ({
      value,
      label: t(`Import.Kind.${value || "unknown"}`),
    })),
    options,
    columns: targets.length > 0 && columns.map((column) => ({ ...column, header: column.header || "—" })),
    summary: t("Import.columns", { count: columns.length }),
    strays: strays > 0 && t("Import.strays", { count: strays }),
    open: strays > 0 || columns.length <= FEW_COLUMNS,
  };
}

/** Whether an unhurt fighter is given a higher maximum. */
export function mayRefill(steps: Step[]): boolean {
  return steps.some(({ target, edit }) => {
    const change = edit?.changes.find(({ column }) => column.id === "hp.max");
    const hp = change && target instanceof Actor && Number(target.system.toPools().hp);
    return typeof hp === "number" && hp >= Number(change?.from) && hp < Number(change?.to);
  });
}

export function previewOf({ reading, steps, source }: Pending, view: View) {
  const { problems, tables } = reading;
  const titles = new Set(tables.map(({ title }) => title));
  const skipped = reading.skipped.filter(({ text }) => !titles.has(text));
  const group = [0, steps.length].includes(countOf(steps, view.group)) ? "all" : view.group;
  const listed = steps.filter((step) => GROUPS[group]?.(step));
  return {
    problems: problems.length > 0 && {
      title: t("Import.problems", { count: problems.length }),
      ...pageOf("problems", problems, view, (one) => ({
        place: placeText(one),
        text: one.text,
        reason: translate(one.reason),
      })),
    },
    skipped: skipped.length > 0 && {
      title: t("Import.skipped", { count: skipped.length }),
      ...pageOf("skipped", skipped, view, (one) => ({ place: placeText(one), text: one.text })),
    },
    tables: pageOf("tables", tables, view, tableOf),
    groups: Object.keys(GROUPS)
      .map((id) => ({ id, label: t(`Import.Group.${id}`), count: countOf(steps, id), chosen: id === group }))
      .filter(({ count, chosen }) => count > 0 && (chosen || count < steps.length)),
    creates: listed.some(({ action, edit }) => action === "create" || edit?.additions.length),
    rows: pageOf("rows", listed, view, (step, index) => ({ index, ...rowOf(step, source, view.refills) })),
  };
}
