/** What a folded card shows of a blow or a manoeuvre. */
import { isSame } from "../engine/fight.ts";
import { figureIn, type StripSpec } from "../engine/strip.ts";

const rolls = (names: string) => names.split(" ").map((name) => `Roll.${name}`);
const steps = (names: string) => names.split(/\s+/).map((name) => `Hunter.${name}`);

const NAMES_THE_WINNER = steps("Clash.ahead Clash.natural Contest.won");
const SUCCEEDS = steps(`Clash.undefended Critical.confirmed Disarm.caught Hold.unseen Landing.good Pierce.through
  Required.beaten Required.natural Required.sure Taunt.fails Check.success`);
const FAILS = steps(`Clash.fumble Contest.tied Critical.failed Disarm.notCaught Hold.seen Landing.bad Pierce.stopped
  Required.fumble Required.short Taunt.resists Check.failure`);

export const strip: StripSpec = {
  minor: rolls("android bleed breakage breakageOpposed initiative initiativeOpposed momentum shred trip turns wound"),
  damage: rolls("damage extra shotDamage"),

  succeeds({ words: { key, data }, sums }) {
    if (NAMES_THE_WINNER.includes(key)) return isSame(data?.name, { fighter: sums[0]?.by });
    if (key.startsWith("Hunter.Approach.")) return !key.endsWith(".failed");
    return SUCCEEDS.includes(key) ? true : FAILS.includes(key) ? false : undefined;
  },

  harm({ words, sums }) {
    if (words.key === "Hunter.Damage.flat") return { amount: Math.max(sums[0]?.total ?? 0, 0) };
    if (!/^Hunter\.Damage\.(plain|multiplied)/.test(words.key)) return undefined;
    return { amount: figureIn(words, "dealt"), times: figureIn(words, "times") };
  },
};
