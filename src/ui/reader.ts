/** What each person may know of each fighter. */
import type { CastMember } from "../data/card.ts";
import type { Odds } from "../rules/engine/odds.ts";
import { activeProfile, setting } from "../settings.ts";
import { castMember, isHiddenInTracker, isKeptFromPlayers, locate } from "../table/fighters.ts";
import { isShownHere } from "./sight.ts";
import { figure, type Reader, translate, t } from "./translate.ts";

export interface Viewer extends Reader {
  isGM: boolean;
  /** False for a fighter that Foundry keeps from this person, who must not even learn its name. */
  sees(fighter: string): boolean;
  /** Whether the round's own cards may speak of it: not if it is hidden on the map or in the tracker. */
  follows(fighter: string): boolean;
}

/** @param user null for what anyone may read, as on a forum. */
export function viewerOf(cast: readonly CastMember[] = [], user: User | null = game.user): Viewer {
  const members = new Map(cast.map((member) => [member.id, member]));
  const memberOf = (id: string) => {
    const located = members.has(id) ? undefined : locate(id);
    if (located) members.set(id, castMember(located));
    return members.get(id);
  };
  const isRevealed = (id: string) => {
    const located = locate(id);
    return located !== undefined && ((user === game.user && isShownHere(located)) || !isKeptFromPlayers(located));
  };
  const observes = (id: string) =>
    user !== null && (user.isGM || !!locate(id)?.actor.testUserPermission(user, "OBSERVER"));
  const sees = (id: string) => !memberOf(id)?.hidden || observes(id) || isRevealed(id);
  return {
    isGM: user?.isGM ?? false,
    sees,
    follows: (id) => observes(id) || (sees(id) && !memberOf(id)?.unlisted && !isHiddenInTracker(id)),
    nameOf: (id) => (sees(id) ? memberOf(id)?.name : undefined) ?? t("Card.someone"),
    knows: (id) => observes(id) || ((setting("enemyFigures") || (memberOf(id)?.player ?? false)) && sees(id)),
  };
}

export type OddsStyle = "none" | "words" | "figures";

/** Odds between these fighters give away their values, so an enemy among them brings in the GM's setting. */
export function oddsStyle(viewer: Viewer, fighters: readonly string[]): OddsStyle {
  return fighters.every((id) => viewer.knows(id)) ? "figures" : setting("enemyOdds");
}

const LIKELIHOODS = [
  [0.15, "remote"],
  [0.4, "unlikely"],
  [0.6, "even"],
  [0.85, "likely"],
  [Infinity, "nearCertain"],
] as const;

export function chanceText(chance: number, style: OddsStyle): string {
  if (style === "none") return "";
  if (style === "words") return t(`Odds.${LIKELIHOODS.find(([below]) => chance < below)?.[1]}`);
  const percent = Math.round(chance * 100);
  // Rounding must not promise a certainty.
  const shown = percent === 0 && chance > 1e-9 ? "< 1" : percent === 100 && chance < 1 - 1e-9 ? "> 99" : percent;
  return t("Odds.percent", { percent: shown });
}

/** A ruleset that counts harm in something other than points of damage has its own words for it. */
export function lossKey(key: "withLoss" | "meanLoss"): string {
  const own = `${activeProfile().words}.Odds.${key}`;
  return game.i18n.has(`DH.${own}`) ? own : `Odds.${key}`;
}

/** A few characters, to stand beside a choice. */
export function oddsText(odds: Odds | undefined, style: OddsStyle): string {
  if (!odds || style === "none") return "";
  if (odds.exact && odds.hit === 0) return t("Odds.noEffect");
  if (odds.exact) return style === "figures" ? translate(odds.exact) : t("Odds.certain");
  if (odds.ifHit) return style === "figures" ? t("Odds.lossIfHit", { loss: figure(odds.meanLoss) }) : "";
  const chance = chanceText(odds.hit, style);
  return style === "figures" && odds.meanLoss > 0
    ? t(lossKey("withLoss"), { chance, loss: figure(odds.meanLoss), count: Number(odds.meanLoss.toFixed(1)) })
    : chance;
}
