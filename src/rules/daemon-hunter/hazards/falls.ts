/** 11.2: a fall. */
import { type Dice, formatDice, parseDice } from "../../engine/dice.ts";
import { amountFault, type Intervention } from "../../engine/intervention.ts";
import { DAMAGE_DICE } from "../blow/damage.ts";
import { msg } from "../messages.ts";
import type { DaemonHunter, Fight } from "../types.ts";
import { dealHarm } from "./harm.ts";

/** The setting's dice count once for each full stretch of this many metres. */
const STRETCH = 3;
/** With the default dice, this makes the most that one roll may have. */
const MAX_HEIGHT = 300;

function diceFor({ settings }: Fight, height: number): string {
  const stretches = Math.floor(height / STRETCH);
  const { groups, flat } = parseDice(settings.fallDice);
  const all: Dice = {
    groups: groups.map((group) => ({ ...group, count: group.count * stretches })),
    flat: flat * stretches,
  };
  return formatDice(all);
}

const HEIGHT = msg("Hazard.Field.height");

export const fall: Intervention<DaemonHunter, { height: number }> = {
  id: "fall",
  dice: DAMAGE_DICE,
  controls: () => [
    { id: "height", label: HEIGHT, kind: "number", value: STRETCH, min: 0, max: MAX_HEIGHT, decimals: true },
  ],
  refusal: ({ fight, options: { height } }) =>
    amountFault(msg("Setting.fallDice.name"), fight.settings.fallDice) ??
    (height < STRETCH ? null : amountFault(HEIGHT, diceFor(fight, height))),
  run(play, { fighters, options: { height } }) {
    play.open(msg("Hazard.fall", { height }));
    if (height < STRETCH) return play.conclude(msg("Hazard.shortFall", { height: STRETCH }), "neutral");
    const harm = { amount: diceFor(play.fight, height), bleeds: false, condition: "prone" } as const;
    dealHarm(play, fighters, harm, { rule: "11.2" });
  },
};
