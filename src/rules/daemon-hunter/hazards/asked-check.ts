/** The check of 11.3 that the GM asks for. Enemies roll at once, and characters in the order in which they answer. */
import { D20 } from "../../engine/dice.ts";
import type { Field } from "../../engine/field.ts";
import { has } from "../../engine/fighter.ts";
import { type Control, type Intervention, NAME, type Request } from "../../engine/intervention.ts";
import { openRowOf, tellDead } from "../../engine/many.ts";
import { named } from "../../engine/message.ts";
import type { Rolled } from "../../engine/play.ts";
import { toEach, WHO } from "../../engine/question.ts";
import { about, msg, term } from "../messages.ts";
import type { Characteristic, DaemonHunter, Fight, Fighter, Play } from "../types.ts";
import { type Check, judge, succeeds } from "./check-roll.ts";
import { CHARACTERISTIC_OPTIONS, checkOf, checkTerms, REQUIRED, skillOptions } from "./checks.ts";

interface Options {
  characteristic: Characteristic | "";
  skill: string;
  required: number;
  opponentCharacteristic: Characteristic | "";
  opponentSkill: string;
  modifier: number;
  name: string;
}

/** What an opponent rolls unless the GM says otherwise (6.9, 6.12). Against any other check, it rolls the same. */
const OPPOSITES = new Map([
  ["stealth", "observation"],
  ["observation", "stealth"],
  ["taunt", "cha"],
]);

const MODIFIER: Field = { id: "modifier", label: msg("Field.modifier"), kind: "number", value: 0, min: -100, max: 100 };

function controls(fight: Fight): Control[] {
  const choice = (id: keyof Options, blank: string, options: typeof CHARACTERISTIC_OPTIONS): Control => ({
    id,
    label: msg(`Check.Field.${id}`),
    kind: "choice",
    value: "",
    options: [{ id: "", label: msg(blank) }, ...options],
  });
  const skills = skillOptions(fight);
  return [
    choice("skill", "Hazard.none", skills),
    choice("characteristic", "Check.usual", CHARACTERISTIC_OPTIONS),
    { ...REQUIRED, opposed: false },
    { ...choice("opponentSkill", "Check.opposite", skills), opposed: true },
    { ...choice("opponentCharacteristic", "Check.usual", CHARACTERISTIC_OPTIONS), opposed: true },
    { ...MODIFIER, more: true },
    { ...NAME, more: true },
  ];
}

function checksOf(fight: Fight, options: Options): { asked: Check; opposing: Check } {
  const { skill, characteristic, opponentSkill, opponentCharacteristic } = options;
  const asked = checkOf(fight, skill || characteristic, characteristic);
  const chosen = opponentSkill || opponentCharacteristic || OPPOSITES.get(skill);
  return { asked, opposing: chosen ? checkOf(fight, chosen, opponentCharacteristic) : asked };
}

/** The rolls of one card, as they come. */
class Gathering {
  readonly #rolls = new Map<Fighter, Rolled>();
  readonly #checks: ReturnType<typeof checksOf>;

  constructor(
    private readonly play: Play,
    private readonly request: Request<DaemonHunter, Options>,
  ) {
    this.#checks = checksOf(play.fight, request.options);
  }

  /** Undefined until the opponent has rolled. */
  get #toBeat(): number | undefined {
    const { opponent, options } = this.request;
    return opponent ? this.#rolls.get(opponent)?.total : options.required;
  }

  open(): void {
    const { opponent, options } = this.request;
    const [check, name] = [this.#checks.asked.name, options.name.trim()];
    this.play.open(name ? msg("Check.titleNamed", { check, name }) : msg("Check.title", { check }));
    const { required } = options;
    this.play.conclude(opponent ? msg("Check.opposed") : msg("Check.required", { required }), "neutral");
  }

  roll(fighter: Fighter, own = 0): void {
    const { play, request } = this;
    const opposes = fighter === request.opponent;
    const check = opposes ? this.#checks.opposing : this.#checks.asked;
    const modifier = own + (opposes ? 0 : request.options.modifier);
    const terms = [...checkTerms(fighter, check), ...term("Term.modifier", modifier)];
    const rolled = play.roll(opposes ? "checkOpposed" : "check", D20, fighter, terms);
    this.#rolls.set(fighter, rolled);

    if (own !== 0) play.marks = [msg("Check.modified", { modifier: own < 0 ? `−${-own}` : `+${own}` })];
    openRowOf(play, fighter);
    const toBeat = this.#toBeat;
    if (opposes || toBeat === undefined) {
      const said = about(opposes ? "Check.opposes" : "Check.rolls", fighter, { check: check.name });
      play.tell("11.3", said, rolled);
      play.conclude(said, "neutral");
    } else if (judge(play, fighter, rolled, toBeat)) play.conclude(about("Check.success", fighter), "defended");
    else play.conclude(about("Check.failure", fighter), "miss");
  }

  /** Asks them all at once, and rolls for whichever answers. */
  askAmong(awaited: Fighter[]): Fighter {
    const { opponent } = this.request;
    const { asked, opposing } = this.#checks;
    const wordsFor = (fighter: Fighter) =>
      about("Check.question", fighter, { check: (fighter === opponent ? opposing : asked).name });
    const roll = { id: "roll", label: msg("Check.roll") };
    const { fields } = this.play.ask(() =>
      toEach(awaited, wordsFor, { id: "check", options: [roll], fields: [MODIFIER], best: () => roll.id }),
    );
    const fighter = awaited.find(({ id }) => id === fields[WHO]) ?? (awaited[0] as Fighter);
    this.roll(fighter, Number(fields.modifier));
    return fighter;
  }

  /** Who passed. A lone fighter's row has said it already, unless it rolled before its opponent. */
  close(): void {
    const { play, request } = this;
    if (request.fighters.length <= 1 && !request.opponent?.player) return;
    const passed = request.fighters.filter((one) => succeeds(this.#rolls.get(one) as Rolled, this.#toBeat as number));
    const failed = request.fighters.filter((one) => !passed.includes(one));
    play.open(msg("Check.results"));
    if (passed.length > 0) play.note(msg("Check.passed", { names: passed.map(named) }));
    if (failed.length > 0) play.note(msg("Check.failed", { names: failed.map(named) }));
    play.conclude(msg("Check.over"), "neutral");
  }
}

export const check: Intervention<DaemonHunter, Options> = {
  id: "check",
  dice: ["check", "checkOpposed"],
  takesOpponent: true,
  controls,
  refusal: ({ options }) => (options.skill || options.characteristic ? null : msg("Check.nothingAsked")),
  run(play, asked) {
    const request = { ...asked, fighters: asked.fighters.filter((fighter) => !has(fighter, "dead")) };
    const gathering = new Gathering(play, request);
    const everyone = request.opponent ? [request.opponent, ...request.fighters] : request.fighters;
    gathering.open();
    for (const fighter of asked.fighters) if (has(fighter, "dead")) tellDead(play, fighter);
    for (const fighter of everyone) if (!fighter.player) gathering.roll(fighter);
    let awaited = everyone.filter(({ player }) => player);
    while (awaited.length > 0) {
      const rolled = gathering.askAmong(awaited);
      awaited = awaited.filter((fighter) => fighter !== rolled);
    }
    gathering.close();
  },
};
