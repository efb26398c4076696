/** A plan in a few words. */
import { activeProfile } from "../../settings.ts";
import type { Pending, Step } from "../../table/post/plans.ts";
import { viewerOf } from "../reader.ts";
import { t, translate } from "../translate.ts";

export function stepText({ do: id, at }: Step): string {
  const key = `${activeProfile().words}.Action.${id}`;
  const action = game.i18n.has(`DH.${key}`) ? t(key) : id;
  const targets = [...new Set(at)].map((target) => {
    const [name, count] = [viewerOf().nameOf(target), at.filter((other) => other === target).length];
    return count > 1 ? t("Plan.times", { name, count }) : name;
  });
  return targets.length > 0 ? t("Plan.at", { action, targets: targets.join(", ") }) : action;
}

export function planText({ plan: { steps } }: Pending): string {
  if (steps.length === 0) return t("Plan.speaks");
  return steps.map(stepText).reduce((first, next) => t("Plan.and", { first, next }));
}

export function setbackText({ setback }: Pending): string {
  return setback ? t("Plan.stopped", { reason: translate(setback, viewerOf()) }) : "";
}
