/** Added to each page of the practice table. It uses Foundry's API and the system's, as a module would. */
import { SEATS } from "../seats.ts";
import { showBar } from "./bar.ts";
import { keepReferee, letPlayerBegin, standInForGm } from "./referee.ts";
import { api, ruleset, sleep } from "./world.ts";

const POLL_MS = 50;

if (window === window.top) new EventSource("/practice/restarts").onmessage = () => location.reload();

// This script may run before the page has defined `Hooks`.
while (!("game" in globalThis && game.ready)) await sleep(POLL_MS);

if (window === window.top) showBar();
if (game.user.isGM) await layOutOnce();
else keepReferee();
if (game.user.name === SEATS.referee) await standInForGm();

/** The server holds the lock, since the other GM may be in another browser. */
async function layOutOnce(): Promise<void> {
  const lock = await fetch("/practice/lock", { method: "POST" });
  try {
    if (isLaidOut()) return;
    await api().demoFight();
    if (game.user.name === SEATS.referee) await letPlayerBegin();
  } finally {
    await lock.body?.cancel();
  }
}

/** A fight that has ended is left on the table, with its summary. */
function isLaidOut(): boolean {
  const scene = game.scenes.find((one) => foundry.utils.getProperty(one, `flags.${game.system.id}.demo`) === ruleset());
  const combat = game.combats.find((one) => one.scene === scene);
  return scene !== undefined && (combat ? combat.started : game.messages.size > 0);
}
