// One line-up, fought again and again by Play on, and rehearsed from what the Rehearse button reads.
import { loadRuleset } from "../../../src/rules/catalogue.ts";
import { clone, fighterOf } from "../../../src/rules/engine/fight.ts";
import { RandomSource } from "../../../src/rules/engine/random.ts";
import { Rehearsal } from "../../../src/rules/engine/rehearsal/rehearsal.ts";
import { RunThrough } from "../../../src/rules/engine/rehearsal/run-through.ts";
import { isFighting } from "../../../src/rules/engine/ruleset.ts";
import { SQUARE } from "../../e2e/support/fighters.js";
import { openFight } from "../../e2e/support/fight.js";

/** In squares: nobody backs into its edge. */
const FIELD = 120;
const PARTY = "1";

export async function openField(id, fighters) {
  const centred = Object.entries(fighters).map(([name, { at, ...fighter }]) => [
    name,
    { ...fighter, at: at.map((square) => square + FIELD / 2) },
  ]);
  const { table, gm } = await openFight({
    fighters: Object.fromEntries(centred),
    players: [],
    combat: false,
    scene: { width: FIELD * SQUARE, height: FIELD * SQUARE },
    settings: { ruleset: id, playOnPace: 0, confirmDeaths: false },
  });
  const tokens = await gm.evaluate(() => game.scenes.active.tokens.map((token) => token.toObject()));
  // Ids break ties of initiative, so they are fixed. Unlinked tokens leave their actors fresh for the next fight.
  const fresh = tokens.map((token, index) => ({ ...token, _id: `fighter${index}`.padEnd(16, "0"), actorLink: false }));
  const field = new Field(await loadRuleset(id), table, gm, fresh);
  await field.reset();
  field.setup = await gm.evaluate(readSetup);
  return field;
}

class Field {
  constructor(ruleset, table, gm, tokens) {
    Object.assign(this, { ruleset, table, gm, tokens });
  }

  async reset() {
    await this.gm.evaluate(async () => void (await game.combat?.delete()));
    await this.table.settle();
    await this.gm.evaluate(layOutAfresh, this.tokens);
    await this.table.settle();
  }

  /** Through the driver, the writer and the cards. @returns how it `ended`, its `figures`, and its `dice`. */
  async play(seed) {
    await this.reset();
    await this.table.seedDice(seed);
    const { reason, fighters, cards } = await this.gm.evaluate(playToTheEnd);
    const isInitiative = ({ rows }) => rows.some(({ order }) => order);
    const rounds = cards.findLast((card) => !isInitiative(card)).round;
    const dice = {
      initiatives: cards.flatMap(({ rows }) => rows.flatMap(({ order = [] }) => order)),
      others: cards.filter((card) => !isInitiative(card)).flatMap(({ answers }) => answers.filter(({ die }) => die)),
    };
    return { reason, dice, ended: endOf(fighters, rounds), figures: this.#figures(this.#fallen(fighters), rounds) };
  }

  /** @returns the figures of each. */
  rehearse(fights) {
    const rehearsal = new Rehearsal(this.ruleset, this.setup, 1);
    return Array.from({ length: fights }, (_, number) => {
      const { fates, rounds } = rehearsal.play(number);
      return this.#figures(
        this.setup.fight.fighters.filter((_fighter, index) => fates[index].falls),
        rounds,
      );
    });
  }

  /** How a rehearsed fight ends when it is given the dice of one that was played. It throws if it wants others. */
  replay({ initiatives, others }) {
    const [totals, dice] = [[...initiatives], [...others]];
    const fight = clone({ ...this.setup.fight, round: 1 });
    const initiative = (_play, { id }) =>
      totals.splice(
        totals.findIndex(({ fighter }) => fighter === id),
        1,
      )[0].initiative;
    const source = Object.assign(new RandomSource(null, fight), {
      roll({ name }) {
        const { die, faces } = dice.shift() ?? {};
        if (die !== name) throw new Error(`the rehearsal rolls "${name}" where the table rolled "${die}"`);
        return faces;
      },
    });
    const rounds = new RunThrough({ ...this.ruleset, initiative }, { ...this.setup, fight }, source).playOut();
    return endOf(fight.fighters, rounds);
  }

  #fallen(fighters) {
    return fighters.filter((fighter) => !isFighting(this.ruleset, fighter));
  }

  #figures(fallen, rounds) {
    const { fight } = this.setup;
    const isOurs = ({ id }) => fighterOf(fight, id).side === PARTY;
    const [ours, theirs] = [fallen.filter(isOurs).length, fallen.filter((one) => !isOurs(one)).length];
    const party = fight.fighters.filter(isOurs).length;
    const wins = Number(ours < party && theirs === fight.fighters.length - party);
    return { wins, rounds, charactersFallen: ours, enemiesFallen: theirs };
  }
}

function endOf(fighters, rounds) {
  return { rounds, pools: Object.fromEntries(fighters.map(({ id, pools }) => [id, pools])) };
}

/** Each figure's two means, and the 99% margin of their difference. */
export function compare(played, rehearsed) {
  const Z_99 = 2.576;
  const spread = (sample, figure) => {
    const mean = sample.reduce((sum, one) => sum + one[figure], 0) / sample.length;
    const squares = sample.reduce((sum, one) => sum + (one[figure] - mean) ** 2, 0);
    return { mean, variance: squares / (sample.length - 1) / sample.length };
  };
  return Object.keys(played[0]).map((figure) => {
    const [table, rehearsal] = [spread(played, figure), spread(rehearsed, figure)];
    const margin = Z_99 * Math.sqrt(table.variance + rehearsal.variance);
    return { figure, table: table.mean, rehearsal: rehearsal.mean, margin };
  });
}

// The rest runs in the GM's seat.

async function layOutAfresh(tokens) {
  const scene = game.scenes.active;
  await ChatMessage.implementation.deleteDocuments(game.messages.map(({ id }) => id));
  await scene.deleteEmbeddedDocuments(
    "Token",
    scene.tokens.map(({ id }) => id),
  );
  await scene.createEmbeddedDocuments("Token", tokens, { keepId: true });
  const combat = await Combat.implementation.create({ scene: scene.id, active: true });
  const combatants = tokens.map(({ _id, actorId }) => ({ _id, tokenId: _id, sceneId: scene.id, actorId }));
  await combat.createEmbeddedDocuments("Combatant", combatants, { keepId: true });
}

/** A seat in Node has no workers, so this one only takes what the window gives it. */
async function readSetup() {
  const setup = await new Promise((resolve) => {
    globalThis.Worker = class {
      postMessage = (assignment) => resolve(assignment.setup);
      addEventListener() {}
      terminate() {}
    };
    void game.system.api.rehearse();
  });
  for (const window of [...foundry.applications.instances.values()])
    if (window.element?.matches(".dh-rehearsal")) await window.close();
  return JSON.parse(JSON.stringify(setup));
}

async function playToTheEnd() {
  const { reason } = await game.system.api.playOn(game.combat);
  const fighters = game.scenes.active.tokens.map(({ uuid, actor }) => actor.toFighter(uuid, ""));
  const cards = game.messages
    .filter(({ type }) => type === "action")
    .map(({ system: { rows, record, changeSets } }) => ({ rows, answers: record.answers, ...changeSets[0] }))
    .sort((a, b) => a.stamp - b.stamp);
  return JSON.parse(JSON.stringify({ reason, fighters, cards }));
}
