/** A scene's unit is whatever the GM typed, in English or in French. The rules count in metres. */
import { msg } from "../../rules/engine/message.ts";
import { notifier } from "../notifier.ts";

/** As in most games, so that a square of 5 feet is one of 1.5 m. */
const FOOT = 0.3;

const UNITS: [names: RegExp, metres: number][] = [
  [/^(m|meter|metre|)$/, 1],
  [/^(mm|millimeter|millimetre)$/, 0.001],
  [/^(cm|centimeter|centimetre)$/, 0.01],
  [/^(dm|decimeter|decimetre)$/, 0.1],
  [/^(km|kilometer|kilometre)$/, 1000],
  [/^(["”″]|''|in|inch|inche|po|pouce)$/, FOOT / 12],
  [/^(['’′]|ft|foot|feet|pi|pd|pied)$/, FOOT],
  [/^(yd|yard|vg|verge)$/, 3 * FOOT],
  [/^(mi|mile|mille)$/, 5280 * FOOT],
];

/** Case, accents, a plural and a full stop make no difference. @returns undefined for an unknown unit. */
function metresIn(unit: string): number | undefined {
  const name = unit
    .normalize("NFD")
    .replace(/[\p{M}\s.]/gu, "")
    .toLowerCase()
    .replace(/(?<=.)s$/, "");
  return UNITS.find(([names]) => names.test(name))?.[1];
}

/** It is asked at every step of every push. */
const known = new Map<string, number>();
const warned = new Set<string>();

export function metresPerUnit({ grid: { units } }: Scene): number {
  if (!known.has(units)) known.set(units, metresIn(units) ?? NaN);
  return known.get(units) || 1;
}

/** Once for each scene and unit. */
export function warnOfUnknownUnit({ id, grid: { units } }: Scene): void {
  if (known.get(units) || metresIn(units) || warned.has(id + units)) return;
  warned.add(id + units);
  notifier.tell(msg("Map.unknownUnit", { unit: units }));
}
