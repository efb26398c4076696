/** The counter-attack of 3.5: a turn taken at once, against the attacker. It gives rise to no counter. */
import type { Action, Declaration } from "../../engine/action.ts";
import type { FieldValues } from "../../engine/field.ts";
import { fighterOf, type Tally } from "../../engine/fight.ts";
import { admit, declarationIn } from "../../engine/granted-turn.ts";
import type { Message } from "../../engine/message.ts";
import type { GrantedTurn, Question } from "../../engine/question.ts";
import { isUp } from "../fighter/hit-points.ts";
import { firstUsable } from "../fighter/weapons.ts";
import { about, between, forbid, msg } from "../messages.ts";
import { hasActed, inCounter, left, useUpTurn } from "../round/allowances.ts";
import { outOfReach } from "../round/engagement.ts";
import type { DaemonHunter, Fight, Play } from "../types.ts";
import { cannotAttack } from "../wounds/conditions.ts";
import type { Exchange, Offer } from "./lead.ts";

/** The options that take a target unawares. */
const SURPRISES = ["unaware", "stealth"];

/** An action against someone. Given the attacks that may answer it, it can earn counters. */
export interface AttackAction extends Action<DaemonHunter> {
  run(play: Play, declaration: Declaration, counters?: readonly AttackAction[]): void;
}

/** Any of these attacks can be countered with any of them. */
export function counterable(attacks: readonly AttackAction[]): Action<DaemonHunter>[] {
  return attacks.map((attack) => ({ ...attack, run: (play, declaration) => attack.run(play, declaration, attacks) }));
}

/** An attack as the counter allows it: with the counter's blows, at the attacker alone, who is not unaware. */
export function asCounter(attack: Action<DaemonHunter>, { target, tally }: GrantedTurn): Action<DaemonHunter> {
  const counting =
    <Result>(read: (fight: Fight, declaration: Declaration, defence?: string) => Result): typeof read =>
    (fight, declaration, defence) =>
      inCounter(fighterOf(fight, declaration.by), tally, () => read(fight, declaration, defence));
  const options = attack.options.filter(({ id }) => !SURPRISES.includes(id));
  return {
    ...attack,
    options,
    fields: (fight, declaration) =>
      attack.fields(fight, declaration).filter((field) => options.some(({ id }) => id === field.id)),
    run: (play, declaration) =>
      inCounter(fighterOf(play.fight, declaration.by), tally, () => attack.run(play, declaration)),
    targets: counting(attack.targets),
    refusal: counting((fight, declaration) => {
      if (declaration.at.some((id) => id !== target)) return forbid("attackerOnly", { id: target });
      if (SURPRISES.some((id) => declaration.options[id])) return forbid("notUnaware", { id: target });
      return attack.refusal(fight, declaration);
    }),
    odds: attack.odds && counting(attack.odds),
  };
}

/** A counter that is under way, or only offered. */
interface Counter extends Offer {
  /** What its actions so far have spent. */
  tally: Tally;
  actions: number;
}

function whyNot(fight: Fight, { by, target, counter, tally, actions }: Counter): Message | undefined {
  if (!isUp(target)) return about("Refusal.targetOut", target);
  if (counter === "replace" && actions === 0 && hasActed(fight, by)) return about("Refusal.hasActed", by);
  if (inCounter(by, tally, () => left(fight, by, "blows")) === 0) return about("Refusal.noBlow", by);
  return (cannotAttack(by) ?? outOfReach(fight, by, target))?.reason;
}

function turnOf({ target, tally, actions }: Counter): GrantedTurn {
  return { option: "act", target: target.id, tally, actions };
}

function questionOf(fight: Fight, counter: Counter): Question {
  const { by, target, actions } = counter;
  const refusal = whyNot(fight, counter);
  return {
    id: "counter",
    fighter: by.id,
    words: between(`Counter.question.${actions > 0 ? "more" : counter.counter}`, by, target),
    options: [
      { id: "take", label: msg("Counter.take"), ...(refusal && { refusal }) },
      { id: "decline", label: msg(actions > 0 ? "Counter.stop" : "Counter.decline") },
      { id: "act", label: msg("Counter.act"), ...(refusal && { refusal }) },
    ],
    turn: turnOf(counter),
    order: "counters",
    best: () => (refusal ? "decline" : "take"),
  };
}

/** One action of the counter. @returns false when it is refused, which ends the counter. */
function act(play: Play, counter: Counter, attacks: readonly AttackAction[], fields: FieldValues): boolean {
  const { fight } = play;
  const { by } = counter;
  const turn = turnOf(counter);
  const allowed = attacks.map((attack) => asCounter(attack, turn));
  const declaration = declarationIn(fight, by.id, turn, allowed, fields);
  const action = allowed.find(({ id }) => id === declaration.do);
  if (!admit(play, action, declaration)) return false;
  // A plain strike says so in its title.
  if (declaration.do !== "strike") play.marks.push(msg("Mark.counter"));
  if (counter.counter === "replace") useUpTurn(fight, by);
  action?.run(play, declaration);
  counter.actions++;
  return true;
}

/** `take` spends the blows that are left on plain strikes. After any other action, the defender is asked again. */
function playCounter(play: Play, offer: Offer, attacks: readonly AttackAction[]): void {
  const { fight } = play;
  const counter: Counter = { ...offer, tally: offer.counter === "unstoppable" ? { unstoppable: 1 } : {}, actions: 0 };
  for (;;) {
    const { option, fields } = play.ask(() => questionOf(fight, counter));
    if (option === "decline") return;
    const plain = { do: "strike", with: firstUsable(fight, offer.by)?.id ?? "fist" };
    if (!act(play, counter, attacks, option === "take" ? plain : fields)) return;
    if (option === "take") return;
  }
}

/** Counters and pushes wait for the last blow (2.6). The counters come first, while the two are still engaged. */
export function finishExchange(play: Play, exchange: Exchange, attacks: readonly AttackAction[]): void {
  for (const offer of exchange.offers) playCounter(play, offer, attacks);
  exchange.carryOutPushes();
}
