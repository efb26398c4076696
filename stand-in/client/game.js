import { CHILDREN } from "../common/store.js";
import { canvas } from "./canvas/canvas.js";
import { Collection } from "./documents/collection.js";
import { CompendiumCollection, createCollections } from "./documents/world-collections.js";
import { boot, guard } from "./env.js";
import { i18n } from "./i18n.js";
import { settings } from "./settings.js";
import { time } from "./time.js";
import { keybindings } from "./ui/keyboard.js";
import { isPaused, togglePause } from "./ui/pause.js";
import { tooltipManager } from "./ui/tooltip.js";
import { gameSocket } from "./wire.js";

/** Every text copied on this client. */
export const copiedTexts = [];

const collections = createCollections();
const WORLD_FIELDS = Object.entries(CHILDREN.World).filter(([name]) => name !== "Setting");

async function copyPlainText(text) {
  copiedTexts.push(text);
  await navigator.clipboard.writeText(text).catch((error) => console.warn(error.message));
}

export const game = guard("game", {
  ready: false,
  view: "game",
  get paused() {
    return isPaused();
  },
  togglePause,
  userId: null,
  release: guard("game.release", { ...boot.release }),
  version: boot.release.version,
  system: { flags: {}, ...structuredClone(boot.manifest) },
  world: { id: "stand-in", title: "Stand-in", system: boot.manifest.id, flags: {} },
  modules: new Collection(boot.diceSoNice ? [["dice-so-nice", { id: "dice-so-nice", active: true }]] : []),
  clipboard: guard("game.clipboard", { copyPlainText }),
  socket: gameSocket,
  tooltip: tooltipManager,
  ...{ canvas, collections, i18n, keybindings, settings, time },
  // As in Foundry, these do not exist yet during `init`.
  ...Object.fromEntries(
    ["dice3d", "packs", ...WORLD_FIELDS.map(([, field]) => field)].map((field) => [field, undefined]),
  ),
  get user() {
    return game.users?.current ?? null;
  },
  get combat() {
    return game.combats?.viewed ?? null;
  },
});

export function exposeCollections() {
  for (const [name, field] of WORLD_FIELDS) game[field] = collections.get(name);
  const packs = (boot.manifest.packs ?? []).map((declared) => new CompendiumCollection(declared));
  game.packs = new Collection(packs.map((pack) => [pack.collection, pack]));
}
