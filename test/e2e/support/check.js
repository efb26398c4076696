import { expect } from "vitest";

const reportOn = (page) => page.locator(".dh-check textarea").inputValue();
export const linesOf = (report, status) => [
  ...new Set(report.split("\n").filter((line) => line.startsWith(`[${status}]`))),
];

/** Without the writer's count of change sets, which every blow raises. */
function worldOf(table) {
  const world = table.dump();
  return { ...world, settings: world.settings.filter(({ key }) => key !== "daemon-hunter.landed") };
}

/** Runs the check, and requires the world to be left as it was. */
export async function check({ table, gm }, start = () => gm.evaluate(() => game.system.api.checkInstallation())) {
  await table.seedDice(1);
  const before = worldOf(table);
  await start();
  await gm.locator(".dh-check footer").waitFor({ timeout: 150_000 });
  await table.settle();
  expect(worldOf(table)).toEqual(before);
  return reportOn(gm);
}
