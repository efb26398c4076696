/** Arbitrary fights for any ruleset, drawn from nothing but what the seam says about its actions. */
import fc from "fast-check";
import { readCase } from "../../../../src/rules/engine/cases/read-case.ts";
import { clone, setDistance } from "../../../../src/rules/engine/fight.ts";
import { putEffect } from "../../../../src/rules/engine/fighter.ts";
import { Play } from "../../../../src/rules/engine/play.ts";
import { rollFaces, seededRandom } from "../../../../src/rules/engine/random.ts";
import { actionOf, perform, standingRefusal } from "../../../../src/rules/engine/task.ts";
import { ROSTERS } from "./rosters.js";

/** An action that asks for more dice and choices than this is taken never to end. */
export const MAX_ANSWERS = 1000;
const DISTANCES = [1, 1.5, 1.5, 1.5, 2.1, 4.5, 12, 40];
const KINDS = ["allowed", "allowed", "allowed", "allowed", "any", "override", "override", "turn", "round", "byHand"];

const seed = fc.noShrink(fc.noBias(fc.integer()));

/** Each event draws from its own seed, so that a failure shrinks to the few events that matter. */
export const scenarios = fc.record({
  seed,
  events: fc.array(fc.record({ kind: fc.noBias(fc.constantFrom(...KINDS)), seed }), { maxLength: 30, size: "max" }),
});

export function drawer(seed) {
  const random = seededRandom(seed);
  const between = (min, max) => min + Math.floor(random() * (max - min + 1));
  return { random, between, chance: (odds) => random() < odds, one: (list) => list[between(0, list.length - 1)] };
}

export function fightOf(format, seed) {
  const draw = drawer(seed);
  const { id: ruleset, settings } = format.ruleset.profile;
  const ids = ["a", "b", "c", "d"].slice(0, draw.between(2, 4));
  const fighters = Object.fromEntries(ids.map((id) => [id, draw.one(ROSTERS[ruleset])]));
  const { fight } = readCase(format, { name: "drawn", ruleset, fighters, steps: [] });
  for (const [index, fighter] of fight.fighters.entries()) {
    Object.assign(fighter, { side: index % 2 ? "enemies" : "party", player: index % 2 === 0 });
    for (const other of ids.slice(0, index)) setDistance(fight, fighter.id, other, draw.one(DISTANCES));
    fight.cornered[fighter.id] = ids.filter((id) => id !== fighter.id && draw.chance(0.2));
  }
  for (const { id, kind } of settings) if (kind === "toggle") fight.settings[id] = draw.chance(0.5);
  return clone({ ...fight, round: draw.chance(0.85) ? 1 : 0, confirmDeaths: draw.chance(0.5) });
}

/** Yields each task as it is played: the fight `before` it, its `play`, its `answers` and the `questions` asked. */
export function* episodes(format, { seed, events }) {
  const { ruleset } = format;
  let fight = fightOf(format, seed);
  for (const event of events) {
    const draw = drawer(event.seed);
    if (event.kind === "byHand") addByHand(ruleset, fight, draw);
    for (const task of tasksOf(ruleset, fight, event.kind, draw)) {
      const episode = playOut(ruleset, fight, task, draw);
      yield episode;
      fight = clone(episode.play.fight);
      // A snapshot is read afresh from the world, where gear has no memory of its former owner.
      for (const gear of fight.fighters.flatMap((fighter) => fighter.gear)) delete gear.takenFrom;
      if (task.kind === "endRound" && fight.round > 0) fight.round++;
    }
  }
}

function playOut(ruleset, before, task, draw) {
  const [answers, questions] = [[], []];
  const keep = (answer) => {
    if (answers.push(answer) > MAX_ANSWERS) throw new Error(`${JSON.stringify(task)} does not end`);
    return answer;
  };
  const play = new Play(clone(before), {
    roll: ({ name, dice }) => keep({ die: name, faces: rollFaces(draw.random, dice) }).faces,
    choose(question) {
      questions.push({ ...question, suggested: question.best() });
      const open = question.options.filter((option) => !option.refusal);
      return { option: keep({ question: question.id, option: draw.one(open).id }).option };
    },
  });
  perform(ruleset, play, task);
  return { before, task, play, answers, questions };
}

/** As a GM does from the token HUD: the effect has no duration and names no other fighter. */
export function addByHand(ruleset, fight, draw, effect) {
  const fighter = draw.one(fight.fighters);
  const { id, sided } = effect ?? draw.one(ruleset.profile.effects);
  putEffect(fighter, id, { place: sided ? draw.one(["left", "right", ""]) : "" });
  ruleset.settle(fighter);
}

function tasksOf(ruleset, fight, kind, draw) {
  const fighters = fight.fighters.map(({ id }) => id);
  if (kind === "byHand") return [];
  if (kind === "turn") return [{ kind: draw.one(["startTurn", "endTurn"]), fighter: draw.one(fighters) }];
  if (kind === "round") return [{ kind: draw.chance(0.9) ? "endRound" : "endFight" }, { kind: "initiative", fighters }];
  let declaration = declare(ruleset, fight, draw);
  for (let tries = 0; kind === "allowed" && tries < 20 && standingRefusal(ruleset, fight, declaration); tries++) {
    declaration = declare(ruleset, fight, draw);
  }
  return [{ kind: "action", declaration: kind === "override" ? { ...declaration, override: true } : declaration }];
}

/** @param only the action to declare; by default, any. */
export function declare(ruleset, fight, draw, only) {
  const ids = fight.fighters.map(({ id }) => id);
  const declaration = { by: draw.one(ids), do: (only ?? draw.one(ruleset.actions)).id, at: [], options: {} };
  const action = actionOf(ruleset, declaration.do);
  const candidates = action.group === "attack" ? ids.filter((id) => id !== declaration.by) : ids;
  const { min, max, repeats } = action.targets(fight, declaration);
  const wanted = draw.between(min, Math.max(min, Math.min(max, 3))) + (draw.chance(0.05) ? 1 : 0);
  declaration.at = Array.from({ length: wanted }, () => draw.one(candidates));
  if (!repeats) declaration.at = [...new Set(declaration.at)];
  for (const field of action.fields(fight, declaration)) {
    if (draw.chance(0.5)) declaration.options[field.id] = valueOf(field, draw);
  }
  return declaration;
}

function valueOf(field, draw) {
  if (field.kind === "toggle") return draw.chance(0.5);
  if (field.kind === "number") return draw.between(Math.max(field.min, -30), Math.min(field.max, 30));
  return draw.one(field.options ?? field.zones)?.id ?? field.value;
}
