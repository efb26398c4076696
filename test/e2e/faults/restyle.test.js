// Chromium pools all the :has() rules of a page, so that one careless rule of ours can slow every message.
import { expect, onTestFinished, test } from "vitest";
import { openTable } from "../support/table.js";

const MESSAGES = 50;
const MARK = "measured";

/** The most elements that one pass restyles, from Chromium's trace. */
async function restyledDuring(page, work) {
  const browser = page.context().browser();
  await browser.startTracing(page, { categories: ["devtools.timeline", "blink.user_timing"] });
  await page.evaluate((name) => void performance.mark(name), MARK);
  await work();
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const { pid } = traceEvents.find(({ name }) => name === MARK);
  const passes = traceEvents.filter((event) => event.name === "UpdateLayoutTree" && event.pid === pid);
  return Math.max(0, ...passes.map(({ args }) => args.elementCount ?? 0));
}

test("a new message does not restyle those before it", async () => {
  const table = await openTable();
  onTestFinished(() => table.close());
  const gm = await table.join("GM");
  const post = async (count) => {
    const messages = Array.from({ length: count }, () => ({ content: `<p>${"<b>Hail</b>".repeat(20)}</p>` }));
    await gm.evaluate(async (data) => void (await ChatMessage.implementation.createDocuments(data)), messages);
    await table.settle();
  };
  await table.openTab(gm, "chat");
  await post(MESSAGES);

  const restyled = await restyledDuring(gm, () => post(1));
  expect(restyled).toBeGreaterThan(0);
  expect(restyled).toBeLessThan(MESSAGES * 20);
});
