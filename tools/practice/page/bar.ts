/** A panel over the map: whose turn it is, what to try, the choice of ruleset, and a fresh start. */
import { isPlayingOn } from "../../../src/table/play-on/state.ts";
import { isOver, ruleset } from "./world.ts";

const CAUSES = [
  "updateCombat",
  "deleteCombat",
  "createActiveEffect",
  "deleteActiveEffect",
  "canvasReady",
  "userConnected",
] as const;

const t = (key: string, data: Record<string, string> = {}) => game.i18n.format(`DH.Practice.${key}`, data);

function element<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, properties: object): HTMLElementTagNameMap[Tag] {
  return Object.assign(document.createElement(tag), properties);
}

export function showBar(): void {
  const [status, hint] = [element("strong", { role: "status" }), element("p", {})];
  const select = rulesetSelect();
  const button = element("button", { type: "button", textContent: t("restart") });
  select.addEventListener("change", () => void restart(select));
  button.addEventListener("click", () => void restart(select));

  const refresh = () => ([status.textContent, hint.textContent] = situation());
  refresh();
  for (const hook of CAUSES) Hooks.on(hook, () => void refresh());

  const bar = element("aside", { className: "daemon-hunter practice-bar" });
  bar.append(status, hint, select, button);
  document.body.append(bar);
}

function situation(): [status: string, hint: string] {
  const combat = game.combats.find(({ started }) => started);
  if (combat ? isOver(combat) : game.messages.size > 0) return [t("over"), t("again")];
  const combatant = combat?.combatant;
  if (!combat || !combatant || combatant.initiative === null) return [t("layingOut"), ""];

  const name = combatant.name ?? "";
  return [t("turn", { name }), t(hintFor(combat, combatant), { name })];
}

function hintFor(combat: Combat, { actor }: Combatant): string {
  if (actor?.hasPlayerOwner) return "drag";
  if (isPlayingOn(combat)) return "enemiesPlay";
  return game.user.isGM ? "playOn" : "gmPlays";
}

function rulesetSelect(): HTMLSelectElement {
  const { choices = {} } = game.settings.settings.get(`${game.system.id}.ruleset` as never) as { choices?: object };
  const select = element("select", { ariaLabel: t("ruleset") });
  select.append(...Object.entries(choices).map(([id, name]) => new Option(game.i18n.localize(String(name)), id)));
  select.value = ruleset();
  return select;
}

/** The server then has every page reload. */
async function restart(select: HTMLSelectElement): Promise<void> {
  const isSure = await foundry.applications.api.DialogV2.confirm({
    window: { title: t("restart") },
    content: `<p>${t("wipe")}</p>`,
  });
  if (isSure) await fetch(`/practice/restart?${new URLSearchParams({ ruleset: select.value })}`, { method: "POST" });
  else select.value = ruleset();
}
