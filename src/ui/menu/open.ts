/** The ways into an action: the menu, an attack at once, and a group attack. */
import { writingGM } from "../../compat.ts";
import { loadRuleset } from "../../rules/catalogue.ts";
import type { Declaration } from "../../rules/engine/action.ts";
import type { Ruleset } from "../../rules/engine/ruleset.ts";
import { actionOf, refusalOf } from "../../rules/engine/task.ts";
import { activeProfile } from "../../settings.ts";
import { declare } from "../../table/requests.ts";
import { combatantOf, fighterIdOf, locate, locateAll, mayControl } from "../../table/fighters.ts";
import { notify, translate, t } from "../translate.ts";
import { fightFor } from "./draft.ts";
import { usualTurn, type Wish } from "./opening.ts";

export interface MenuRequest {
  /** By default the selected token's, or else the user's character. */
  actor?: Actor | null;
  /** Which of a linked actor's tokens acts. */
  token?: TokenDocument;
  action?: string;
  options?: Declaration["options"];
  /** Fighters' ids; by default the user's targets. */
  targets?: string[];
  /** Skip the menu unless the action is refused. */
  atOnce?: boolean;
  /** Plan the fighter's next turn. So does the menu of a combatant while no GM is online. */
  plan?: boolean;
}

export function selectedTokens(): TokenDocument[] {
  return canvas.tokens?.controlled.map(({ document }) => document) ?? [];
}

function targetedFighters(): string[] {
  return locateAll([...game.user.targets].map(({ document }) => document.uuid)).map(({ id }) => id);
}

export async function openMenu(request: MenuRequest = {}): Promise<void> {
  const { actor, token, action, options, targets, atOnce, plan } = request;
  const acting = actor ?? token?.actor ?? selectedTokens()[0]?.actor ?? game.user.character;
  const by = token?.uuid ?? (acting && fighterIdOf(acting));
  if (!by || !locate(by)) return notify("warn", t("Menu.selectToken"));
  if (!mayControl(game.user, by)) return notify("warn", t("Table.notOwner"));

  const wish: Wish = { by, at: (targets ?? targetedFighters()).filter((id) => id !== by), action, options };
  const ruleset = await rulesetFor([by, ...wish.at]);
  if (!ruleset) return;
  if (action && !actionOf(ruleset, action)) return notify("warn", t("Refusal.unknownAction", { action }));

  if (plan ?? (!writingGM() && combatantOf(by))) return openPlanMenu(ruleset, wish);
  if (atOnce) {
    const fight = fightFor(ruleset, wish);
    const turn = usualTurn(ruleset, fight, wish, false);
    if (turn[0] && !refusalOf(ruleset, fight, turn[0])) return void (await declare(turn));
  }
  const { ActionMenu } = await import("./action-menu.ts");
  await ActionMenu.show(ruleset, wish, { toPlan: (drafted) => openPlanMenu(ruleset, drafted) });
}

async function openPlanMenu(ruleset: Ruleset, wish: Wish): Promise<void> {
  await (await import("../post/plan-menu.ts")).PlanMenu.plan(ruleset, wish);
}

/** Each selected token takes its usual turn against the one target, on one card. */
export async function groupAttack(
  attackers = selectedTokens().map(({ uuid }) => uuid),
  target?: string,
): Promise<boolean> {
  const at = target ? [target] : targetedFighters();
  const group = locateAll(attackers).filter(({ id }) => !at.includes(id));
  if (at.length !== 1 || group.length === 0) {
    notify("warn", t("Menu.groupNeeds"));
    return false;
  }
  const ruleset = await rulesetFor([...group.map(({ id }) => id), ...at]);
  if (!ruleset) return false;
  const wishes = group.map(({ id }) => ({ by: id, at }));
  return declare(wishes.flatMap((wish) => usualTurn(ruleset, fightFor(ruleset, wish), wish, true)));
}

async function rulesetFor(fighters: string[]): Promise<Ruleset | undefined> {
  const { mismatchAmong } = await import("../../table/cards/declare.ts");
  const mismatch = mismatchAmong(fighters);
  if (!mismatch) return loadRuleset(activeProfile().id);
  notify("warn", translate(mismatch));
  return undefined;
}
