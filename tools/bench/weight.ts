/** What cards weigh: the bytes that the host's server stores for them, and those that it sends to one client. */
import { type Arena, openArena } from "../harness.ts";
import * as inPage from "../in-page.ts";
import { ENEMY, HUNTERS } from "./battle.ts";
import type { Figures } from "./targets.ts";

const SCENE = { width: 1800, height: 1200 };
const ASKED = { defence: "ask", counters: "decline" };
const [SWORDSMAN] = HUNTERS;
/** Attack, parry, pierce and damage: the parry falls short, and the blow goes through the armour. */
const HIT = [12, 4, 17, 5];
/** With the four hunters, they make 140. */
const CROWD = { ranks: 11, files: 12, bleeding: 4 };
const SEED = 1;

interface Layout {
  packageDir: string;
  fighters: object;
  combat?: boolean;
}

const kilobytes = (stored: object[]) =>
  stored.reduce((sum: number, one) => sum + Buffer.byteLength(JSON.stringify(one)), 0) / 1000;

function hunters(row: number): [string, object][] {
  return HUNTERS.map((hunter, index) => [`Hunter ${index + 1}`, { ...hunter, owner: "Alice", at: [4 + index, row] }]);
}

async function inArena(layout: Layout, play: (fight: Arena) => Promise<number>): Promise<number> {
  const settings = { enemyFigures: false };
  const fight = await openArena({ ...layout, settings, scene: SCENE, seats: "node" });
  try {
    return await play(fight);
  } finally {
    await fight.table.close();
  }
}

/** Alice answers every question, with a defence while she has one. @returns how many there were. */
async function answerAll({ table, pages }: Arena, card: string | null): Promise<number> {
  if (!card || !pages.Alice) throw new Error("The measured action made no card");
  let answers = 0;
  for (; await pages.Alice.evaluate(inPage.answerFirst, card); answers++) await table.settle();
  return answers;
}

/** In the thick of a fight of four against ten. */
function measureHit(packageDir: string): Promise<number> {
  const fighters = Object.fromEntries([...hunters(4), ["Orc", { ...ENEMY, copies: 10, at: [1, 5] }]]);
  return inArena({ packageDir, fighters }, async (fight) => {
    await fight.table.dice(HIT);
    await answerAll(fight, await fight.act(fight.gm, { by: "Orc 4", do: "strike", at: "Hunter 1" }));
    if ((await fight.state("Hunter 1")).hp === SWORDSMAN?.hp) throw new Error("The measured hit did no harm");
    return kilobytes(fight.cards());
  });
}

/** Some have fought and some bleed, so that the round's end has its card too. */
function measureRound(packageDir: string): Promise<number> {
  const ranks = Array.from({ length: CROWD.ranks }, (_, rank): [string, object] => [
    `Rank ${rank + 1}`,
    { ...ENEMY, hp: 200, copies: CROWD.files, at: [1, 5 + rank], orders: { defence: "best", counters: "decline" } },
  ]);
  const bleeding = { ...ENEMY, copies: CROWD.bleeding, at: [1, 17], wounds: ["gutted"] };
  const fighters = Object.fromEntries([...hunters(4), ...ranks, ["Gutted", bleeding]]);
  return inArena({ packageDir, fighters }, async (fight) => {
    await fight.table.seedDice(SEED);
    for (const [index, [by]] of hunters(4).entries()) {
      await answerAll(fight, await fight.act(fight.gm, { by, do: "strike", at: `Rank 1 ${4 + index}` }));
    }
    const before = fight.cards().length;
    await fight.tracker(fight.gm, "nextRound");
    const cards = fight.cards().slice(before);
    if (cards.length !== 2) throw new Error(`The measured round made ${cards.length} cards, not 2`);
    return kilobytes(cards);
  });
}

/** They stand in rings round a hunter who outlasts them. The GM waives the distance for the outer rings. */
function measureGroup(packageDir: string, attackers: number): Promise<number> {
  const around = Array.from({ length: 49 }, (_, index) => [(index % 7) - 3, Math.floor(index / 7) - 3] as const)
    .sort((a, b) => Math.hypot(...a) - Math.hypot(...b))
    .slice(1, attackers + 1);
  const orcs = around.map(([x, y], index) => [`Orc ${index + 1}`, { ...ENEMY, at: [10 + x, 10 + y] }] as const);
  const hunter = { ...SWORDSMAN, hp: 5000, owner: "Alice", at: [10, 10], orders: ASKED };
  const fighters = { Hunter: hunter, ...Object.fromEntries(orcs) };
  // Outside a combat no parry runs out, so that every attack is asked about and has its four Rolls.
  return inArena({ packageDir, fighters, combat: false }, async (fight) => {
    const { table, gm, ids } = fight;
    await table.dice(orcs.flatMap(() => HIT));
    const requests = orcs.map(([name]) => ({ by: ids[name], do: "strike", at: ids.Hunter, override: true }));
    let answers = 0;
    const bytes = await table.bytesSentDuring("Alice", async () => {
      await gm.evaluate(inPage.act, requests);
      await table.settle();
      answers = await answerAll(fight, fight.cards().at(-1)?._id ?? null);
    });
    if (answers < attackers) throw new Error(`Only ${answers} of the ${attackers} measured attacks were answered`);
    return bytes / 1000;
  });
}

export async function measureWeight(packageDir: string): Promise<Figures> {
  return {
    hitStoredKb: await measureHit(packageDir),
    roundStoredKb: await measureRound(packageDir),
    groupSentKb: await measureGroup(packageDir, 10),
    group30SentKb: await measureGroup(packageDir, 30),
  };
}
