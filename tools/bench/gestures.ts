/** A whole fight in the browser, with Play on: how often the GM must touch the mouse or the keyboard. */
import type { Page } from "playwright-core";
import { type Arena, openArena, type World } from "../harness.ts";
import * as inPage from "../in-page.ts";
import { ENEMY, HUNTERS } from "./battle.ts";
import * as seat from "./seat.ts";
import type { Figures } from "./targets.ts";

const SEED = 1;
const PLAYERS = ["Alice", "Bob", "Chloé", "David"];
const GUNMAN = {
  ...ENEMY,
  weapons: [{ id: "pistol", class: "firearm", size: 1, damage: "1d8", magazine: 3 }],
  orders: { stance: "distance" },
};
const FIGHTERS = {
  ...Object.fromEntries(
    HUNTERS.map((hunter, index) => [`Hunter ${index + 1}`, { ...hunter, owner: PLAYERS[index], at: [2, 3 + index] }]),
  ),
  Guard: { ...ENEMY, copies: 4, at: [9, 4] },
  Thug: { ...ENEMY, copies: 4, at: [9, 5] },
  Gunman: { ...GUNMAN, copies: 2, at: [12, 7] },
};

const SQUARE = 60;
const wall = (ends: number[], more = {}) => ({ c: ends.map((squares) => squares * SQUARE), ...more });
const DOOR = { open: { door: 1, ds: 1 }, closed: { door: 1, ds: 0 } };
/** Two rooms, joined by an open door, a closed one and an arch. A cross wall shelters the gunmen. */
const SCENE = {
  width: 14 * SQUARE,
  height: 10 * SQUARE,
  walls: [
    ...[
      [0, 0, 14, 0],
      [14, 0, 14, 10],
      [14, 10, 0, 10],
      [0, 10, 0, 0],
    ].map((ends) => wall(ends)),
    wall([7, 0, 7, 1]),
    wall([7, 1, 7, 2], DOOR.open),
    wall([7, 2, 7, 4]),
    wall([7, 4, 7, 5], DOOR.closed),
    wall([7, 5, 7, 8]),
    wall([11, 6, 11, 9]),
  ],
};

/** Far more than the fight needs. */
const MAX_DECISIONS = 500;

export async function measureGestures(packageDir: string, watch?: (fight: Arena) => Promise<void>): Promise<Figures> {
  const users = [{ name: "GM", role: "gm" }, ...PLAYERS.map((name) => ({ name, role: "player" }))];
  const settings = { playOnPace: 0 };
  const fight = await openArena({
    packageDir,
    users,
    settings,
    fighters: FIGHTERS,
    scene: SCENE,
    combat: false,
    players: [],
  });
  const { table, gm, pages } = fight;
  try {
    await table.load(withFixedIds(table.dump()));
    await gm.evaluate(seat.createCombat);
    for (const name of PLAYERS) pages[name] = await table.join(name);
    await table.seedDice(SEED);
    await table.openTab(gm, "combat");

    await gm.evaluate(seat.countGestures);
    await press(fight, gm, "#combat [data-action=startCombat]");
    await press(fight, gm, "#combat [data-dh-control=playOn]");
    const gesturesFightRounds = await playOut(fight, watch);
    await press(fight, gm, "#combat [data-action=endCombat]");
    await press(fight, gm, ".dialog [data-action=yes]");
    await table.openTab(gm, "chat");
    await gm.locator("#chat .dh-row.summary").waitFor();
    await watch?.(fight);
    return { gmGesturesPerFight: await gm.evaluate(seat.gestures), gesturesFightRounds };
  } finally {
    await table.close();
  }
}

/** Ids settle ties, between initiatives and between targets, so a seed alone would not repeat the fight. */
function withFixedIds(world: World): World {
  let text = JSON.stringify(world);
  for (const { _id, name } of world.scenes.flatMap(({ tokens }) => tokens))
    text = text.replaceAll(_id, name.replace(" ", "").padEnd(16, "0"));
  return JSON.parse(text) as World;
}

async function press({ table }: Arena, page: Page, button: string): Promise<void> {
  await page.locator(button).first().click();
  await table.settle();
}

/** Gives each decision to whoever Play on waits for. @returns the round in which one side was left. */
async function playOut(fight: Arena, watch?: (fight: Arena) => Promise<void>): Promise<number> {
  const { table, gm, pages } = fight;
  for (let decision = 0; decision < MAX_DECISIONS; decision++) {
    const { round, halt } = await gm.evaluate(seat.playOnState);
    await watch?.(fight);
    if (halt?.reason === "over") return round;
    const { reason, fighter = "", card = "" } = halt ?? {};
    const player = pages[PLAYERS[Number(/Hunter(\d)/.exec(fighter)?.[1]) - 1] ?? ""];

    if (reason === "question" && !player) await press(fight, gm, "#dh-prompt [data-card=answer]:enabled");
    else if (reason === "question" && player) await player.evaluate(inPage.answerFirst, card);
    else if (reason !== "turn" || !player) throw new Error(`Play on came to a halt: ${JSON.stringify(halt)}`);
    else if (!(await player.evaluate(seat.takeTurn, fighter))) await press(fight, player, "[data-action=endTurn]");
    await table.settle();
  }
  throw new Error("The measured fight did not end");
}
