/**
 * Plays a situation with seeded dice, and reads from the rows and the target the same figures that its odds give.
 *
 * A situation is `{ ruleset, fight, declaration, odds, answer, rolled }`: `answer(question, fight)` picks an option, and
 * `rolled`, if given, lists the faces that the first dice must show, with null for a die that is still free. A case
 * may also be `refused`, and then nothing happens.
 */
import { fighterOf } from "../../../src/rules/engine/fight.ts";
import { has, stateOf } from "../../../src/rules/engine/fighter.ts";
import { Play } from "../../../src/rules/engine/play.ts";
import { healthPools } from "../../../src/rules/engine/profile.ts";
import { rollFaces } from "../../../src/rules/engine/random.ts";
import { workingCopy } from "../../../src/rules/engine/rehearsal/working-copy.ts";
import { isFighting } from "../../../src/rules/engine/ruleset.ts";
import { actionOf } from "../../../src/rules/engine/task.ts";

/** A row's tone says whether the action hit, except for these outcomes. */
const OUTCOMES = {
  /** The action itself comes in a later row. */
  preludes: /\.(Grip\.\w+|Pin\.escapes|Note\.released|Outcome\.(seen|fooled)|Total\.damage)$/,
  /** It landed, but armour or toughness took it all, or the victim slipped out of the hold at once. */
  harmlessHits:
    /(Hunter\.(Shot\.)?Outcome\.(stopped|shrugged)|Shot\.harmless|Hazard\.unhurt|Outcome\.(absorbed|hitResisted|escaped))$/,
  /** It is the attacker who was hit. */
  backfires: /\.Outcome\.(countered|backlash)$/,
};

/** For an action that aims at nobody, any other fighter will do. */
export function targetIn(fight, { by, at }) {
  return fighterOf(fight, at[0] ?? fight.fighters.find(({ id }) => id !== by).id);
}

export function isHit(rows) {
  const { outcome, tone } = rows.find((row) => !OUTCOMES.preludes.test(row.outcome.key));
  if (OUTCOMES.backfires.test(outcome.key)) return false;
  return ["hit", "critical", "death"].includes(tone) || OUTCOMES.harmlessHits.test(outcome.key);
}

/**
 * Counter-attacks are declined: each is a blow of its own, which the odds leave out.
 * @param watch is told of each die rolled and each question asked.
 */
export function playOnce({ ruleset, fight: start, declaration, answer, rolled = [], refused }, random, watch) {
  const fight = workingCopy(start);
  let dice = 0;
  const play = new Play(fight, {
    roll(request) {
      const faces = rolled[dice++] ?? rollFaces(random, request.dice);
      watch?.({ die: request.name, faces });
      return faces;
    },
    choose(question) {
      watch?.({ question });
      return { option: question.order === "counters" ? "decline" : answer(question, fight) };
    },
  });
  if (!refused) actionOf(ruleset, declaration.do).run(play, declaration);
  return play;
}

/** Each figure that the odds state: its name, its exact value, and how to read it. */
export function figuresOf({ ruleset, fight, declaration, odds }) {
  const before = targetIn(fight, declaration);
  const pools = healthPools(ruleset.profile);
  const lossOf = (after) =>
    pools.reduce((sum, { id, harm }) => sum + (after.pools[id] - before.pools[id]) * (harm ? 1 : -1), 0);
  const readers = {
    hit: (_target, rows) => isHit(rows),
    harmed: (target) => lossOf(target) > 0,
    meanLoss: lossOf,
    out: (target) => stateOf(target) !== "up",
    beaten: (target) => !isFighting(ruleset, target),
  };
  // A taunt's odds stop at the bait: the enemy may then come to harm through an attack of its own.
  const names = declaration.do === "taunt" ? ["hit"] : Object.keys(readers);
  const stated = names.filter((name) => odds[name] !== undefined);
  // A wound that the target already has cannot be seen to arrive, and the immune keep no trace of a deadly one.
  const wounds = Object.entries(odds.wounds ?? {}).filter(([id]) => !has(before, id) && !before.sheet.immune);
  return [
    ...stated.map((name) => ({ name, exact: odds[name], read: readers[name] })),
    ...wounds.map(([id, exact]) => ({ name: `wounds.${id}`, exact, read: (target) => has(target, id) })),
  ];
}
