/** What the menu opens on. Every shortcut declares just that, without showing it. */
import type { Action, Declaration } from "../../rules/engine/action.ts";
import { fitTo, MAX_ACTIONS } from "../../rules/engine/draft.ts";
import { type Fight, fighterOf, findFighter, type GearPlace, isTracked } from "../../rules/engine/fight.ts";
import { resume } from "../../rules/engine/record.ts";
import { isFighting, type Ruleset } from "../../rules/engine/ruleset.ts";

import { actionOf, refusalOf } from "../../rules/engine/task.ts";

/** What a gesture or a macro asks for. The rest is filled in. */
export interface Wish {
  by: string;
  at: string[];
  action?: string;
  options?: Declaration["options"];
}

/** The actions that move a weapon to each place, in the rulesets where that costs something. */
const MOVED_BY: Partial<Record<GearPlace, string[]>> = { hand: ["draw", "pickUp"], ground: ["drop"] };

function likelyDraft(ruleset: Ruleset, fight: Fight, { by, at, action, options }: Wish, lastAim = ""): Declaration {
  const fighter = fighterOf(fight, by);
  const aim = lastAim || fighter.orders.aim;
  const weapon = options?.with ? String(options.with) : undefined;
  const id = action ?? ruleset.likely(fight, fighter, findFighter(fight, at[0]), weapon);
  return { by, do: id, at, options: { ...(aim && { aim }), ...options } };
}

/** The draft's targets, with the blows left dealt out to them in turn. */
export function withAllBlows(action: Action, fight: Fight, draft: Declaration): string[] {
  const targets = [...new Set(draft.at)];
  const { blows = 1 } = action.targets(fight, fitTo(action, fight, draft));
  const shareOf = (place: number) => Math.max(1, Math.ceil((blows - place) / targets.length));
  return targets.flatMap((id, place) => Array<string>(shareOf(place)).fill(id));
}

/** The action of the menu that takes one of the fighter's own weapons to this place, if there is one. */
export function movingGear(ruleset: Ruleset, fight: Fight, by: string, gear: string, to: GearPlace) {
  if (!findFighter(fight, by)) return undefined;
  const isThisOne = ({ id }: { id: string }) => id === gear || id === `${by} ${gear}`;
  return (MOVED_BY[to] ?? []).flatMap((id): Declaration[] => {
    const declaration = { by, do: id, at: [], options: {} };
    const fields = actionOf(ruleset, id)?.fields(fight, declaration) ?? [];
    const weapon = fields.flatMap((field) => (field.kind === "choice" ? field.options : [])).find(isThisOne);
    return weapon ? [{ ...declaration, options: { weapon: weapon.id } }] : [];
  })[0];
}

/** The targets are kept when it opens on standing up or on drawing a weapon, so that attacking instead is one click. */
export function openingDraft(ruleset: Ruleset, fight: Fight, wish: Wish, lastAim?: string): Declaration {
  const { by, options } = wish;
  const held = fight.fighters.filter(({ effects }) => effects.some((effect) => effect.by === by));
  const at = wish.at.length > 0 ? wish.at : held.slice(0, 1).map(({ id }) => id);
  const standUp = ruleset.standUp?.(fight, fighterOf(fight, by), findFighter(fight, at[0]));
  const mayStand = standUp !== undefined && !refusalOf(ruleset, fight, { by, do: standUp, at: [], options: {} });
  const action = wish.action ?? (mayStand ? standUp : undefined);
  const arming = !action && options?.with && movingGear(ruleset, fight, by, String(options.with), "hand");
  return arming ? { ...arming, at } : likelyDraft(ruleset, fight, { ...wish, at, action }, lastAim);
}

/** What Confirm would declare in a menu that has just opened, but aimed by the standing order. */
export function usualAttack(ruleset: Ruleset, fight: Fight, wish: Wish): Declaration {
  const draft = openingDraft(ruleset, fight, wish);
  const action = actionOf(ruleset, draft.do);
  if (!action) return draft;
  const declaration = fitTo(action, fight, { ...draft, at: withAllBlows(action, fight, draft) });
  // An empty aim would be read as a choice to stop aiming.
  if (!declaration.options.aim) delete declaration.options.aim;
  return declaration;
}

/**
 * The menu confirmed again and again, for as long as the result is known beforehand and the next action is allowed.
 * @param whole to the end of the turn. Otherwise, and outside a combat, it stops after the first attack.
 */
export function usualTurn(ruleset: Ruleset, start: Fight, wish: Wish, whole: boolean): Declaration[] {
  const turn: Declaration[] = [];
  for (let fight = start; turn.length < MAX_ACTIONS;) {
    const declaration = usualAttack(ruleset, fight, wish);
    if (refusalOf(ruleset, fight, declaration)) return turn.length > 0 ? turn : [declaration];
    turn.push(declaration);
    if (actionOf(ruleset, declaration.do)?.group === "attack" && !(whole && isTracked(fight))) break;
    const { play, need } = resume(ruleset, { fight, tasks: [{ kind: "action", declaration }], answers: [] });
    fight = play.fight;
    if (need || play.fight.fighters.some((one) => wish.at.includes(one.id) && !isFighting(ruleset, one))) break;
  }
  return turn;
}
