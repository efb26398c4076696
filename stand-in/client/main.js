/** Starts a client in Foundry's order: init, i18nInit, documents, setup, interface, canvasReady, ready. */
import { ActiveEffectConfig, JournalEntrySheet } from "./apps/core-sheets.js";
import { registerHelpers } from "./apps/handlebars.js";
import { ProseMirrorElement } from "./apps/prose-mirror.js";
import { DocumentSheetConfig } from "./apps/sheet-config.js";
import { sounds } from "./audio.js";
import { canvas, scrollingTexts, startCanvas } from "./canvas/canvas.js";
import { CONFIG, DOCUMENT_CLASSES } from "./config.js";
import { CONST } from "./constants.js";
import { fakeDiceSoNice } from "./dice/dice-so-nice.js";
import { Roll } from "./dice/roll.js";
import { MODE_KEY, MODES } from "./documents/chat-message.js";
import { loadWorld } from "./documents/replica.js";
import { word } from "./dom.js";
import { boot, complain, guard, V14, work } from "./env.js";
import { copiedTexts, exposeCollections, game } from "./game.js";
import { Hooks } from "./hooks.js";
import { fetchTranslations, localizeDataModel } from "./i18n.js";
import { foundry, getDocumentClass } from "./namespace.js";
import { layOutPage, renderInterface, showPlayers } from "./ui/interface.js";
import { notices, notifications } from "./ui/notifications.js";
import { showPause } from "./ui/pause.js";
import { extendPrimitives, fromUuid, fromUuidSync, savedFiles } from "./utils.js";
import { setServerTime } from "./time.js";
import { wire } from "./wire.js";

const { manifest } = boot;

function installGlobals() {
  const panels = ["sidebar", "hotbar", "chat", "combat", "scenes", "actors", "compendium", "settings"];
  const ui = guard("ui", { notifications, ...Object.fromEntries(panels.map((name) => [name, undefined])) });
  Object.assign(globalThis, DOCUMENT_CLASSES, { CONFIG, CONST, Hooks, Roll, canvas, foundry, game, ui });
  Object.assign(globalThis, { fromUuid, fromUuidSync, getDocumentClass });
  extendPrimitives();
  registerHelpers();
  customElements.define("prose-mirror", ProseMirrorElement);
}

function registerCoreSettings() {
  const showMode = (value) => Object.assign(document.getElementById("message-mode") ?? {}, { value });
  game.settings.register("core", MODE_KEY, { type: String, default: Object.keys(MODES)[0], onChange: showMode });
  // Generation 14 was seen to answer null for the old setting.
  if (V14) game.settings.register("core", "rollMode", { default: null });
  game.settings.register("core", "language", { type: String, default: boot.lang });
  game.settings.register("core", "gridDiagonals", {
    scope: "world",
    type: Number,
    default: manifest.grid?.diagonals ?? 0,
  });
  game.settings.register("core", "combatTrackerConfig", { scope: "world", default: { skipDefeated: false } });
  game.settings.register("core", "permissions", { scope: "world", default: {} });
  game.settings.register("core", "tokenAutoRotate", { scope: "world", type: Boolean, default: true });
  game.settings.register("core", "scrollingStatusText", { scope: "world", type: Boolean, default: true });
}

function setUpSubTypes() {
  for (const { documentName, TYPES } of Object.values(DOCUMENT_CLASSES)) {
    const { dataModels, typeLabels } = CONFIG[documentName];
    for (const type of TYPES.slice(1)) typeLabels[type] ??= `TYPES.${documentName}.${type}`;
    for (const [type, model] of Object.entries(dataModels)) {
      if (!TYPES.includes(type)) complain(`${documentName} "${type}" has a model but no entry in documentTypes`);
      if (V14 && documentName === "ActiveEffect" && !model.schema.has("changes")) {
        complain(`the model of ActiveEffect "${type}" has no "changes" field`);
      }
      localizeDataModel(model);
    }
  }
}

wire.handle("presence", ({ userId, active }) => {
  const user = game.users.get(userId);
  user.active = active;
  showPlayers();
  Hooks.callAll("userConnected", user, active);
});

async function start() {
  installGlobals();
  layOutPage();
  const onClose = () => game.ready && notifications.error(word("Disconnected"), { permanent: true });
  const [hello, installTranslations] = await Promise.all([wire.connect(onClose), fetchTranslations()]);
  game.userId = hello.userId;
  setServerTime(hello.time);
  for (const module of manifest.esmodules ?? []) await import(`/systems/${manifest.id}/${module}`);

  game.collections.get("Setting")._reconcile(hello.world.settings);
  Hooks.callAll("init");
  registerCoreSettings();
  DocumentSheetConfig.registerSheet(ActiveEffect, "core", ActiveEffectConfig);
  DocumentSheetConfig.registerSheet(JournalEntry, "core", JournalEntrySheet);
  installTranslations();
  setUpSubTypes();
  Hooks.callAll("i18nInit");

  exposeCollections();
  loadWorld(hello.world);
  for (const id of hello.online) game.users.get(id).active = true;
  Hooks.callAll("setup");
  showPause(hello.paused);
  await renderInterface();
  await startCanvas();
  game.socket.on("stand-in", () => location.reload());
  wire.open();
  game.ready = true;
  Hooks.callAll("ready");
  if (boot.diceSoNice) game.dice3d = fakeDiceSoNice();
}

/** Resolves, once the server has been heard from and nothing is in progress, to a count of the work done so far. */
async function quiet() {
  do {
    if (work.pending) await new Promise((resolve) => setTimeout(resolve, 5));
    else if (wire.connected) await Promise.race([wire.request({ type: "ping" }), wire.closed]);
  } while (work.pending || (wire.connected && wire.waiting));
  return work.started;
}

/** For tests only: the system must not know of it. */
globalThis.standIn = { notices, copiedTexts, savedFiles, scrollingTexts, sounds, quiet, started: start() };
