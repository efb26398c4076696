/** What the action menu shows for a draft. */
import { writingGM } from "../../compat.ts";
import { isFallen } from "../../documents/fighter-actor.ts";
import type { Action, Declaration } from "../../rules/engine/action.ts";
import type { Field } from "../../rules/engine/field.ts";
import { fitTo } from "../../rules/engine/draft.ts";
import { distance, type Fight, fighterOf } from "../../rules/engine/fight.ts";
import { type MenuOdds, menuOdds } from "../../rules/engine/menu-odds.ts";
import type { Ruleset } from "../../rules/engine/ruleset.ts";
import { refusalOf } from "../../rules/engine/task.ts";
import { combatantOf, isOutOfTurn, locate } from "../../table/fighters.ts";
import { OUT_OF_REACH } from "../../table/map/geometry.ts";
import { isPausedForUser } from "../follow.ts";
import { oddsStyle, type OddsStyle, oddsText, viewerOf } from "../reader.ts";
import { translate, t } from "../translate.ts";
import { arrowTo } from "./bearing.ts";
import { bodyOf } from "./body.ts";
import { forecastOf } from "./forecast.ts";
import { adviceFor } from "./targets.ts";

export interface MenuState {
  ruleset: Ruleset;
  fight: Fight;
  action: Action;
  draft: Declaration;
  candidates: string[];
  /** The action that the menu opened on, which stays first. */
  first: string;
  showsRefused: boolean;
  /** It answers a card, which is never out of turn, and is allowed while the game is paused. */
  answers: boolean;
}

export function menuContext(state: MenuState) {
  const { ruleset, fight, action, draft } = state;
  const viewer = viewerOf();
  const declaration = fitTo(action, fight, draft);
  const style = oddsStyle(viewer, [draft.by, ...draft.at.slice(0, 1)]);
  const odds = style === "none" ? { actions: {}, zones: {} } : menuOdds(ruleset, fight, draft);
  const refusal = refusalOf(ruleset, fight, declaration);
  const fields = action.fields(fight, declaration);
  const controls = fields.filter(({ kind }) => kind !== "body").map((field) => controlOf(field, fight, declaration));
  controls.sort((a, b) => Number(a.kind === "toggle") - Number(b.kind === "toggle"));
  const body = fields.find((field) => field.kind === "body");
  const mayOverride = game.user.isGM && refusal !== null && !refusal.firm;
  const paused = !state.answers && isPausedForUser();
  const mayPlan = !state.answers && combatantOf(draft.by) !== undefined;
  const noGm = mayPlan && !writingGM();
  const name = t(`${ruleset.profile.words}.Action.${action.id}`);
  return {
    ...actionList(state, odds, style),
    name,
    hint: t(`${ruleset.profile.words}.ActionHint.${action.id}`),
    rule: action.rule,
    targets: targetList(state, declaration),
    fields: controls.filter(({ more }) => !more),
    moreFields: controls.filter(({ more }) => more),
    body: body && bodyOf(ruleset, body, declaration, odds, style),
    forecast: forecastOf(odds.actions[action.id], declaration, style),
    refusal: refusal && translate(refusal.reason, viewer),
    mayOverride,
    override: draft.override,
    paused,
    noGm,
    mayPlan,
    mustPlan: mayPlan && (paused || noGm),
    outOfTurn: !state.answers && isOutOfTurn(draft.by),
    blocked: paused || noGm || (refusal !== null && !(mayOverride && draft.override)),
  };
}

/** The likely action, then those allowed. The refused fold away with their reasons, but for the one that is chosen. */
function actionList({ ruleset, fight, draft, first, showsRefused }: MenuState, odds: MenuOdds, style: OddsStyle) {
  const viewer = viewerOf();
  const entries = ruleset.actions
    .filter(({ group, gmOnly }) => group !== "care" && (game.user.isGM || !gmOnly))
    .filter(({ id, listed }) => id === first || listed?.(fight.settings, fighterOf(fight, draft.by)) !== false)
    .map((action) => {
      const refusal = refusalOf(ruleset, fight, fitTo(action, fight, draft));
      // An attack is not ruled out merely because the menu has no target yet.
      const reason = refusal?.reason.key === "Refusal.noTarget" ? undefined : refusal?.reason;
      return {
        id: action.id,
        name: t(`${ruleset.profile.words}.Action.${action.id}`),
        chosen: action.id === draft.do,
        refusal: reason && translate(reason, viewer),
        odds: oddsText(odds.actions[action.id], style),
        rank: action.id === first ? 0 : reason ? 3 : refusal ? 2 : 1,
      };
    });
  entries.sort((a, b) => a.rank - b.rank);
  const refused = entries.filter(({ id, refusal, chosen }) => refusal && id !== first && (showsRefused || !chosen));
  return {
    actions: entries.filter((entry) => !refused.includes(entry)),
    refused,
    showsRefused,
    refusedCount: t("Menu.refused", { count: refused.length }),
  };
}

function targetList({ fight, action, candidates }: MenuState, declaration: Declaration) {
  const { max, repeats } = action.targets(fight, declaration);
  if (max === 0 && declaration.at.length === 0 && action.group !== "attack") return null;
  const describe = (id: string) => {
    const metres = distance(fight, declaration.by, id);
    const measured = fight.distances[declaration.by]?.[id] !== undefined && metres < OUT_OF_REACH;
    const { name = "", img = "", actor } = locate(id) ?? {};
    const notes = [measured && t("Menu.metres", { metres }), isFallen(actor) && t("Menu.fallen")];
    return { id, name, img, note: notes.filter(Boolean).join(", ") };
  };
  const chosen = [...new Set(declaration.at)];
  const advice = chosen.length === 0 && adviceFor(declaration.by, candidates);
  const several = max > 1 || Boolean(repeats);
  return {
    advice: advice && t(`Menu.NoTarget.${advice}`),
    several,
    repeats,
    outOf: repeats && fight.round > 0 ? t("Menu.outOf", { max }) : "",
    ordered: several && chosen.length > 1,
    chosen: chosen.map((id, index) => ({
      ...describe(id),
      blows: declaration.at.filter((target) => target === id).length,
      isFirst: index === 0,
    })),
    others: candidates.filter((id) => !chosen.includes(id)).map(describe),
    prompt: t(chosen.length === 0 ? "Menu.chooseTarget" : several ? "Menu.addTarget" : "Menu.changeTarget"),
  };
}

function controlOf(field: Field, fight: Fight, declaration: Declaration) {
  const viewer = viewerOf();
  const value = declaration.options[field.id];
  const options = (field.kind === "choice" ? field.options : []).map(({ id, label, refusal }) => ({
    id,
    label:
      translate(label, viewer) +
      arrowTo(fight, declaration.by, id) +
      (refusal ? ` (${translate(refusal, viewer)})` : ""),
    selected: id === value,
  }));
  return { ...field, label: translate(field.label), value, options };
}
