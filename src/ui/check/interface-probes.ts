/** Where the system meets Foundry's own interface, and what only a person can set off. */
import { writingGM } from "../../compat.ts";
import { SYSTEM_ID, templatePath } from "../../paths.ts";
import { signalsHeard } from "../../table/writer/channel.ts";
import { dropsSeen } from "../gestures/drop.ts";
import { t } from "../translate.ts";
import { oneWayWallProbe } from "./map-probes.ts";
import { expectHook, expectSame, present, probe, type Probe, untried } from "./probe.ts";

const SAMPLE = "<b>&amp;</b>";

const ANCHORS = [
  ["combat", "renderCombatTracker", ".combat-tracker-header"],
  ["actors", "renderActorDirectory", ".directory-header"],
  ["items", "renderItemDirectory", ".directory-header"],
  ["settings", "renderSettings", ".info .dh-controls"],
  ["compendium", "renderCompendiumDirectory", "[data-folder-id] [data-pack]"],
] as const;

export function interfaceProbes(): Probe[] {
  return [
    ...ANCHORS.map(([tab, hook, selector]) =>
      probe(`Hooks: ${hook}, ${selector}`, () => {
        const { rendered, element } = ui[tab] as unknown as { rendered: boolean; element: HTMLElement };
        present(selector, rendered ? element.querySelector(selector) : untried("tabNotDrawn"));
      }),
    ),
    probe("Notifications#info, Notification#remove, foundry.utils.escapeHTML", () => {
      const wanted = t("Check.sample", { text: SAMPLE });
      const shown = [
        ui.notifications.info(foundry.utils.escapeHTML(wanted)),
        ui.notifications.info("DH.Check.sample", { format: { text: SAMPLE } }),
      ];
      const texts = shown.map(({ element }) => element?.textContent?.trim());
      for (const notification of shown) notification.remove();
      expectSame("[escaped, format]", texts.includes(undefined) ? untried("queued") : texts, [wanted, wanted]);
    }),
    probe("TooltipManager#activate, data-tooltip-text", () => {
      const target = document.body.appendChild(document.createElement("span"));
      target.dataset.tooltipText = SAMPLE;
      try {
        game.tooltip.activate(target);
        expectSame("tooltip.textContent", game.tooltip.tooltip.textContent, SAMPLE);
      } finally {
        target.remove();
        game.tooltip.deactivate();
      }
    }),
    probe("Game#paused, Game#togglePause, Hooks: pauseGame", async () => {
      const { paused } = game;
      // The others are only sent the state that they already have.
      await expectHook("pauseGame", () => {
        game.togglePause(!paused, { broadcast: false });
        const toggled = game.paused;
        game.togglePause(paused, { broadcast: true });
        expectSame("[toggled, restored]", [toggled, game.paused], [!paused, paused]);
      });
    }),
    probe("Sidebar#element, Hooks: collapseSidebar", async () => {
      const sidebar = present("ui.sidebar", ui.sidebar);
      const { expanded } = sidebar;
      present("ui.sidebar.element", sidebar.element);
      await expectHook("collapseSidebar", () =>
        [!expanded, expanded].forEach((state) => sidebar.toggleExpanded(state)),
      );
    }),
    probe("Users#getDesignatedUser, User#can (SETTINGS_MODIFY)", () => present("the GM who writes", writingGM())),
    probe("foundry.applications.handlebars.getTemplate", async () => {
      const template = await foundry.applications.handlebars.getTemplate(templatePath("check"));
      expectSame("typeof template()", typeof template({ running: true }), "string");
    }),
    probe("AudioHelper.play, CONFIG.sounds.notification", async () => {
      const src = present("CONFIG.sounds.notification", CONFIG.sounds.notification);
      const playing = foundry.audio.AudioHelper.play({ src, channel: "interface", volume: 0 }, false);
      // Its promise waits for the page's first gesture.
      await Promise.race([playing, Promise.resolve()]);
    }),
    ...(game.modules.get("dice-so-nice")?.active ? [probe("Dice So Nice: showForRoll", findDiceSoNice)] : []),
    probe("Canvas#pan, Hooks: canvasPan", () => {
      if (!canvas.ready) untried("noCanvas");
      return expectHook("canvasPan", () => canvas.pan({}));
    }),
    probe("ClientKeybindings#register, ClientKeybindings#get", () => expectSame("clashes", keyClashes(), [])),
    probe(
      "Canvas#clientCoordinatesFromCanvas, #canvasCoordinatesFromClient, InterfaceCanvasGroup#createScrollingText",
      async () => {
        if (!canvas.ready) untried("noCanvas");
        const { x } = canvas.canvasCoordinatesFromClient(canvas.clientCoordinatesFromCanvas({ x: 100, y: 0 }));
        expectSame("x", Math.round(x), 100);
        const style = { anchor: CONST.TEXT_ANCHOR_POINTS.TOP, duration: 1 };
        // Its promise follows the animation, which stands still in a hidden tab.
        await Promise.race([canvas.interface?.createScrollingText({ x: 0, y: 0 }, " ", style), Promise.resolve()]);
      },
    ),
  ];
}

/** The blows that follow throw their dice with it. */
function findDiceSoNice(): void {
  const { dice3d } = game as { dice3d?: { showForRoll?: unknown } };
  expectSame("typeof showForRoll", typeof (dice3d ?? untried("noCanvas")).showForRoll, "function");
}

/** Those with priority, which answer a question, are meant to come before the hotbar's. */
function keyClashes(): string[] {
  const bound = [...game.keybindings.actions].flatMap(([action, { precedence }]) => {
    if (action.startsWith(SYSTEM_ID) && precedence === CONST.KEYBINDING_PRECEDENCE.PRIORITY) return [];
    const [namespace = "", ...name] = action.split(".");
    return game.keybindings.get(namespace, name.join(".")).map(({ key, modifiers = [] }) => ({
      action,
      ours: namespace === SYSTEM_ID,
      keys: [...modifiers, key].join("+"),
    }));
  });
  return bound
    .filter(({ ours, keys }) => !ours && bound.some((other) => other.ours && other.keys === keys))
    .map(({ action, keys }) => `${keys} ${action}`);
}

/** These pass on what this browser tab has seen since it was loaded. */
export function witnessProbes(): Probe[] {
  return [
    probe("game.socket.on (senderId)", () => {
      expectSame("signals without a sender", signalsHeard.withoutSender, 0);
      if (signalsHeard.withSender === 0) untried("secondClient");
    }),
    probe('Hooks: preMoveToken (method: "dragging")', () => dropsSeen.onEnemy > 0 || untried("drag")),
    probe("Hooks: renderTokenHUD, .col.left", () => {
      const hud = document.querySelector("#token-hud:has(.control-icon)") ?? untried("hud");
      present("[data-dh-control=act]", hud.querySelector("[data-dh-control=act]"));
    }),
    probe("CombatTracker: .combatant[data-combatant-id] .token-name", () => {
      if (!game.combat?.started || game.combat.turns.length === 0) untried("noCombat");
      present(
        ".dh-tracker-row",
        ui.combat.element.querySelector(".combatant[data-combatant-id] .token-name .dh-tracker-row"),
      );
    }),
    oneWayWallProbe(),
    probe("Hooks: hotbarDrop, User#assignHotbarMacro", () => {
      const commands = Object.values(game.user.hotbar).map((id) => game.macros.get(String(id))?.command ?? "");
      if (!commands.some((command) => command.includes('openMenu({"actor"'))) untried("hotbar");
    }),
  ];
}
