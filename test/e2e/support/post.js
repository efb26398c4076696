// Plans, as a test writes and reads them.
const tidy = (text) => text.replace(/\s+/g, " ").trim();

/** Through `game.system.api`, with fighters by name. */
export async function plan({ table, ids }, page, requests, options) {
  const named = [requests].flat().map(({ by, at = [], ...request }) => ({
    ...request,
    by: ids[by],
    at: [at].flat().map((name) => ids[name]),
  }));
  const isKept = await page.evaluate((args) => game.system.api.plan(...args), [named, options]);
  await table.settle();
  return isKept;
}

/** What this user's tracker says of plans. */
export async function plansShown({ table }, page) {
  await table.openTab(page, "combat");
  return (await page.locator("#combat .dh-plans").allTextContents()).map(tidy);
}

export const proseOf = (fight) => fight.cards().flatMap(({ system }) => system.prose || []);

/** A new tab becomes the writer only once the GM's former tab has failed to answer. */
export async function gmReturns(fight, options) {
  const { value } = fight.table.dump().settings.find(({ key }) => key === "daemon-hunter.writer");
  fight.gm = await fight.table.join("GM", options);
  await fight.gm.waitForFunction((former) => !former.includes(game.settings.get("daemon-hunter", "writer")), value);
  await fight.table.settle();
  return fight.gm;
}
