/** The odds of the chosen action, at the foot of the menu. */
import type { Declaration } from "../../rules/engine/action.ts";
import type { Odds } from "../../rules/engine/odds.ts";
import { chanceText, lossKey, type OddsStyle, oddsText } from "../reader.ts";
import { figure, t } from "../translate.ts";

export function forecastOf(odds: Odds | undefined, declaration: Declaration, style: OddsStyle) {
  return { scope: odds ? scopeOf(odds, declaration) : "", entries: odds ? entriesOf(odds, style) : [] };
}

/** Says so when the figures do not stand for the whole action. */
function scopeOf({ ifHit }: Odds, { at }: Declaration): string {
  if (ifHit) return t("Odds.ifHit");
  if (at.length < 2) return "";
  return t(new Set(at).size < at.length ? "Odds.firstBlow" : "Odds.firstTarget");
}

function entriesOf(odds: Odds, style: OddsStyle) {
  if (odds.exact) return [{ label: t("Odds.exact"), value: oddsText(odds, style) }];
  const hit = odds.ifHit ? [] : [{ label: t("Odds.hit"), value: chanceText(odds.hit, style) }];
  if (odds.required !== undefined) hit.unshift({ label: t("Odds.required"), value: figure(odds.required) });
  if (odds.meanLoss === 0 && !odds.ifHit) return hit;
  const harmed = { label: t("Odds.harmed"), value: chanceText(odds.harmed, style) };
  // The mean loss and the chance of a fall would tell how much health is left.
  if (style !== "figures") return [...hit, harmed];
  const loss = { label: t(lossKey("meanLoss")), value: figure(odds.meanLoss) };
  return [...hit, harmed, loss, { label: t("Odds.out"), value: chanceText(odds.beaten ?? odds.out, style) }];
}
