import { shareTable } from "../../e2e/support/manoeuvres.js";

/** One table for a file, where the GM is alone. @returns `stage(ruleset, fighters)`, which changes ruleset as needed. */
export function shareAmongRulesets() {
  const stage = shareTable({ players: [] });
  let active = "daemon-hunter";
  return async (ruleset, fighters) => {
    if (ruleset !== active) {
      const { gm, table } = await stage({}, { combat: false });
      await gm.evaluate(async (id) => void (await game.settings.set("daemon-hunter", "ruleset", id)), ruleset);
      await table.reload(gm);
      active = ruleset;
    }
    return stage(fighters);
  };
}

export async function groupAttack({ gm, ids, table }, names, target) {
  await gm.evaluate((given) => game.system.api.groupAttack(...given), [names.map((name) => ids[name]), ids[target]]);
  await table.settle();
}

export const lastNotice = async ({ gm, table }) => (await table.notices(gm)).at(-1).message;
