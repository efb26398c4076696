/** Whose turn it is, as this user may be told. */
import { writingGM } from "../../compat.ts";
import { passOf } from "../../documents/ledger.ts";
import type { Ruleset } from "../../rules/engine/ruleset.ts";
import { fighterIdOfCombatant, locate } from "../../table/fighters.ts";
import { isPlayingOn } from "../../table/play-on/state.ts";
import { isDecided, isOrderPending, wrongRuleset } from "../../table/rounds/progress.ts";
import type { PlanView } from "../post/tracker.ts";
import { viewerOf } from "../reader.ts";
import { t, translate } from "../translate.ts";

export interface TurnView {
  state: "pending" | "own" | "other" | "over";
  round: string;
  text: string;
  /** Changes with each turn. */
  key?: string;
  img?: string | null;
  hint?: string;
  mayEndTurn?: boolean;
  mayEndCombat?: boolean;
  /** Play on is running, and this user is a GM. */
  mayStop?: boolean;
  plan?: PlanView;
}

export function turnView(ruleset: Ruleset, combat: Combat): TurnView {
  const { combatant } = combat;
  const pass = passOf(combat);
  const { isGM } = game.user;
  const round = t(ruleset.passCost ? "Turn.roundAndPass" : "Turn.round", { round: combat.round, pass });
  const refusal = wrongRuleset(combat);
  if (refusal) return { state: "other", round, text: translate(refusal) };
  if (isOrderPending(combat)) return { state: "pending", round, text: t("Turn.pending") };
  if (isDecided(ruleset, combat)) {
    return { state: "over", round, text: t("Turn.over"), hint: isGM ? "" : t("Turn.gmEnds"), mayEndCombat: isGM };
  }

  const key = [combat.id, combat.round, pass, combatant?.id].join();
  const id = combatant && fighterIdOfCombatant(combatant);
  const isTold = combatant?.visible && (!id || viewerOf().follows(id));
  if (!combatant || !isTold) return { state: "other", round, text: t("Turn.gm"), key, mayEndTurn: isGM };

  const name = combatant.name ?? "";
  const players = game.users.filter((user) => user.active && !user.isGM && combatant.testUserPermission(user, "OWNER"));
  const isByOrders = isPlayingOn(combat) && id && locate(id)?.actor.system.playsByOrders;
  const isOwn = !isByOrders && (isGM ? players.length === 0 : combatant.isOwner);
  const text = combatant.isDefeated ? "fallen" : isOwn ? "own" : "other";
  return {
    state: isOwn ? "own" : "other",
    round,
    text: t(`Turn.${text}`, { name }),
    key: combatant.isDefeated ? undefined : key,
    img: combatant.img,
    hint: hintFor(isOwn, isByOrders ? undefined : players),
    mayEndTurn: isByOrders ? isGM : combatant.isOwner,
  };
}

/** @param players undefined for one whom Play on plays. */
function hintFor(isOwn: boolean, players?: User[]): string {
  if (game.paused) return t("Turn.paused");
  if (!game.users.activeGM) return t("Turn.noGm");
  if (!writingGM()) return t("Turn.noPermission");
  if (isOwn) return "";
  if (!players) return t("PlayOn.handedOver");
  return players.length > 0 ? players.map(({ name }) => name).join(", ") : t("Turn.byGm");
}
