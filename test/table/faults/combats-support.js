// What the tests of rounds share: two fighters of each ruleset, and ways to work the tracker.
import { ANN, enemy, onToken } from "../../e2e/support/faults.js";
import { pairOf } from "../../e2e/support/rulesets.js";

const ASKS = { orders: { defence: "ask" } };

/** `attack` can be made `times` a round. `passing` is a condition that the end of a combat clears. */
export const RULESETS = {
  "daemon-hunter": {
    fighters: { Ann: { ...ANN, at: [3, 4] }, Thug: enemy("ask", { at: [4, 4] }) },
    attack: "strike",
    passing: "prone",
  },
  "dice-pool": { fighters: pairOf("dicePool", { initiative: 9 }, { ...ASKS, initiative: 8 }), passing: "prone" },
  diceless: { fighters: pairOf("diceless"), attack: "punch", times: 2, passing: "unbalanced" },
  percentile: { fighters: pairOf("percentile", {}, ASKS), passing: "stunned" },
  "roll-under": { fighters: pairOf("rollUnder", {}, ASKS), passing: "locked" },
};

export function giveCondition(fight, name, id, system = {}) {
  const give = async ({ actor }, data) => {
    const { type, name, img } = [...CONFIG.statusEffects].find((status) => status.id === data.id);
    await actor.createEmbeddedDocuments("ActiveEffect", [
      { type, name, img, statuses: [data.id], system: data.system },
    ]);
  };
  return onToken(fight, name, give, { id, system });
}

/** With their counts. */
export function effectsOf({ gm, ids }, name) {
  return gm.evaluate((uuid) => {
    const found = foundry.utils.fromUuidSync(uuid);
    return (found.actor ?? found).toFighter(uuid, "").effects;
  }, ids[name]);
}

export async function clickTracker({ table, gm }, action, page = gm) {
  await table.openTab(page, "combat");
  await page.locator(`.combat-controls [data-action=${action}]`).click();
  await table.settle();
}

/**
 * Puts new tokens of these actors side by side on another scene, which becomes the active one.
 * @returns the fight there.
 */
export async function moveOn(fight, names = ["Ann", "Thug"]) {
  const ids = await fight.gm.evaluate(async (actors) => {
    const grid = { type: 1, size: 60, distance: 1.5, units: "m" };
    const scene = await Scene.implementation.create({ name: "Next", width: 840, height: 600, padding: 0, grid });
    const drafts = actors.map((name, index) =>
      game.actors.getName(name).getTokenDocument({ name, x: 60 * index, y: 0 }),
    );
    const data = (await Promise.all(drafts)).map((draft) => draft.toObject());
    const tokens = await scene.createEmbeddedDocuments("Token", data);
    await scene.activate();
    return Object.fromEntries(tokens.map(({ name, uuid }) => [name, uuid]));
  }, names);
  await fight.table.settle();
  return Object.assign(Object.create(fight), { ids });
}

export async function beginCombat({ table, gm, ids }) {
  await gm.evaluate(async (uuids) => {
    const tokens = uuids.map((uuid) => foundry.utils.fromUuidSync(uuid));
    const sceneId = tokens[0].parent.id;
    const combat = await Combat.implementation.create({ scene: sceneId });
    await combat.activate();
    const combatants = tokens.map(({ id, actorId }, index) => ({
      tokenId: id,
      sceneId,
      actorId,
      initiative: 9 - index,
    }));
    await combat.createEmbeddedDocuments("Combatant", combatants);
    await combat.startCombat();
  }, Object.values(ids));
  await table.settle();
}
