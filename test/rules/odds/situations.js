/** The situations whose odds are sampled: generated ones, and the first steps of cases. `sampling.js` gives their shape. */
import { oddsOfCase } from "../../../src/rules/engine/cases/case-odds.ts";
import { readCase } from "../../../src/rules/engine/cases/read-case.ts";
import { StepPlayer } from "../../../src/rules/engine/cases/steps.ts";
import { fighterOf } from "../../../src/rules/engine/fight.ts";
import { Play } from "../../../src/rules/engine/play.ts";
import { RandomSource } from "../../../src/rules/engine/random.ts";
import { workingCopy } from "../../../src/rules/engine/rehearsal/working-copy.ts";
import { actionOf, perform, refusalOf, standingRefusal } from "../../../src/rules/engine/task.ts";
import { addByHand, declare, drawer, fightOf } from "../engine/support/episodes.js";
import { isHit, playOnce } from "./sampling.js";

const OPENINGS = 300;
const MAX_TRIES = 5000;
/** The longest hold, strangling, is won in four turns. */
const MAX_EARLIER_TURNS = 3;

/** The odds of Fire are those of a shot that the GM calls a hit. */
export const byOrders = (question, fight) =>
  question.id === "hit" ? "hit" : new RandomSource(null, fight).choose(question).option;

/** Reading a fight from a case is slow, so a ruleset's situations all start from these. */
export function openingFights(format) {
  return Array.from({ length: OPENINGS }, (_, seed) => {
    const fight = fightOf(format, seed);
    // A case cannot say that a weapon shoots.
    for (const gear of fight.fighters.flatMap(({ gear }) => gear)) if ("ranged" in gear) gear.ranged = seed % 2 === 0;
    return fight;
  });
}

/**
 * Situations in which this action is allowed. They take each wound and condition in turn, on the target and then on the
 * attacker, so that no pairing of an effect and an action is left to chance.
 */
export function situationsOf(ruleset, openings, action, count, seed) {
  const { effects } = ruleset.profile;
  const marks = ["target", "attacker"].flatMap((role) => effects.map((effect) => ({ role, effect })));
  const draw = drawer(seed);
  return Array.from({ length: Math.max(count, marks.length) }, (_, number) => {
    // Some effects forbid the action, such as death for the attacker.
    const situation =
      find(ruleset, openings, action, draw, marks[number % marks.length]) ?? find(ruleset, openings, action, draw);
    if (!situation) throw new Error(`No fight allows "${action.id}": add a fighter who can do it to rosters.js`);
    return withOdds(situation, draw);
  });
}

function find(ruleset, openings, action, draw, mark) {
  for (let tries = 0, built = 0; tries < MAX_TRIES && !(mark && built > 3); tries++) {
    const fight = draw.one(openings);
    const declaration = declareMildly(ruleset, fight, draw, action);
    // A wound or an earlier turn may yet allow what is refused, but seldom does.
    const refusal = refusalOf(ruleset, fight, declaration);
    if (refusal && (refusal.firm || draw.chance(0.98))) continue;
    const situation = { ruleset, fight, declaration, answer: byOrders };
    situation.fight = underWay(situation, draw, mark);
    if (!refusalOf(ruleset, situation.fight, declaration)) return situation;
    built++;
  }
  return null;
}

/** One blow at each target. Most numbers stay near their default: a modifier of 20 leaves nothing to the dice. */
function declareMildly(ruleset, fight, draw, action) {
  const declaration = declare(ruleset, fight, draw, action);
  const { options } = declaration;
  for (const { id, kind, value } of action.fields(fight, declaration)) {
    if (!(id in options) || draw.chance(0.25)) continue;
    if (kind === "number") options[id] = value + Math.trunc((options[id] - value) / 6);
    if (kind === "toggle" && draw.chance(0.5)) options[id] = value;
  }
  return { ...declaration, at: [...new Set(declaration.at)] };
}

/** The same fight, with standing orders, after some turns that went well for someone, and with wounds and conditions. */
function underWay(situation, draw, mark) {
  const { ruleset, declaration } = situation;
  const ids = { attacker: declaration.by, target: declaration.at[0] };
  let fight = workingCopy(situation.fight);
  for (const fighter of fight.fighters) {
    fighter.orders = { ...fighter.orders, defence: draw.one(["best", "best", ...ruleset.profile.defences]) };
  }

  if (draw.chance(0.3)) {
    const provocation = { ...declare(ruleset, fight, draw), by: ids.target, at: [ids.attacker], options: {} };
    fight = afterHit({ ...situation, fight, declaration: provocation }, draw);
  }
  for (let turns = draw.chance(0.3) ? draw.between(1, MAX_EARLIER_TURNS) : 0; turns > 0; turns--) {
    fight = afterHit({ ...situation, fight }, draw);
    perform(ruleset, new Play(fight, new RandomSource(draw.random, fight)), { kind: "endRound" });
    if (fight.round > 0) fight.round++;
  }

  if (draw.chance(0.4)) addByHand(ruleset, fight, draw);
  if (mark) addByHand(ruleset, { fighters: [fighterOf(fight, ids[mark.role])] }, draw, mark.effect);
  return fight;
}

/** The fight as it is if the action hits, or as it was if that does not happen soon. */
function afterHit(situation, draw) {
  if (refusalOf(situation.ruleset, situation.fight, situation.declaration)) return situation.fight;
  for (let tries = 0; tries < 8; tries++) {
    const { fight, rows } = playOnce(situation, draw.random);
    if (isHit(rows)) return fight;
  }
  return situation.fight;
}

/** The odds come from one of three places: the menu, the API with a defence named, or a question's option. */
function withOdds(situation, draw) {
  const { ruleset, fight, declaration } = situation;
  const { odds } = actionOf(ruleset, declaration.do);
  const asked = draw.one(questionsIn(situation, draw));
  if (!asked || draw.chance(0.4)) return { ...situation, source: "the menu", odds: odds(fight, declaration) };

  const { id, option, rolled } = asked;
  const isIt = (question) => question.id === id && question.fighter === declaration.at[0];
  const answer = (question, now) => (isIt(question) ? option : byOrders(question, now));
  if (id === "defence" && draw.chance(0.3)) {
    return { ...situation, answer, source: `the defence ${option}`, odds: odds(fight, declaration, option) };
  }
  return { ...situation, answer, rolled, source: `the question ${id}: ${option}`, odds: asked.odds };
}

/** The questions with odds that one play puts to the target, each with an open option and the dice seen before it. */
function questionsIn(situation, draw) {
  const [found, rolled] = [new Map(), []];
  // There the attack is rolled before the defender is asked, but kept from it.
  const hidesAttack = situation.ruleset.profile.id === "daemon-hunter";
  playOnce(situation, draw.random, ({ die, faces, question }) => {
    if (!question) return rolled.push(hidesAttack && die === "attack" ? null : faces);
    if (!question.odds || question.fighter !== situation.declaration.at[0] || found.has(question.id)) return;
    const option = draw.one(question.options.filter(({ refusal }) => !refusal)).id;
    found.set(question.id, { id: question.id, option, rolled: [...rolled], odds: question.odds(option) });
  });
  return [...found.values()];
}

/** What `npm run odds` says of a case, with the answers that its first step states. */
export function situationOfCase(format, written) {
  const odds = oddsOfCase(format, written);
  if (odds.error) throw new Error(`${written.name}: ${odds.error}`);
  const { fight, steps } = readCase(format, written);
  const { declaration } = new StepPlayer(format, fight).prepare(steps[0]);
  const answer = (question) => format.answer(question, steps[0].written);
  const refused = standingRefusal(format.ruleset, fight, declaration) !== null;
  return { ruleset: format.ruleset, fight, declaration, answer, odds, refused, source: `the case "${written.name}"` };
}
