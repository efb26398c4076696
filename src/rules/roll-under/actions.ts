import {
  type Action,
  type Declaration,
  defineAction,
  type Draft,
  firm,
  NO_TARGET,
  ONE_TARGET,
  type Refusal,
  waivable,
} from "../engine/action.ts";
import { fighterOf } from "../engine/fight.ts";
import { type Message, named } from "../engine/message.ts";
import type { Odds } from "../engine/odds.ts";
import { closeIn, whyNotCloseIn } from "../engine/reach.ts";
import { attack, ATTACK_DICE } from "./attack.ts";
import { type BlowId, blowOf, BLOWS } from "./blow.ts";
import { choke, CHOKE_DICE } from "./choke.ts";
import { MODIFIER_RANGE, modifierTerm } from "./defence.ts";
import { oddsOf, type Outlook } from "./fates.ts";
import { feint, FEINT_DICE, onceFooled } from "./feint.ts";
import { holdOn, spend, whyNoAttack, whyOut, whySpent } from "./fighter.ts";
import { free } from "./harm.ts";
import { holderOf } from "./hold.ts";
import { lock, LOCK_DICE } from "./lock.ts";
import { forbid, msg, option } from "./messages.ts";
import { blowOutlook, chokeOutlook, feintOutlook, lockOutlook, type Prospect, throwOutlook } from "./odds.ts";
import { PRESSES, pressOptions, struggle, STRUGGLE_DICE, whyNoTry } from "./struggle.ts";
import { THROW_DICE, throwOpponent } from "./throw.ts";
import type { Fight, Fighter, Given, Play, RollUnder } from "./types.ts";

/** A way to use the assault's attack, which a feint may prepare. */
interface Move extends Pick<Action<RollUnder>, "id" | "rule" | "dice"> {
  /** The target is asked for a defence. */
  parried?: boolean;
  outlook(prospect: Prospect, given: Given): Outlook;
  make(play: Play, attacker: Fighter, target: Fighter, given: Given): void;
}

const unknown = (choice: unknown): Refusal => firm(msg("Refusal.unknownChoice", { choice: String(choice) }));

function pairOf(fight: Fight, { by, at }: Declaration): [Fighter, Fighter] {
  return [fighterOf(fight, by), fighterOf(fight, at[0])];
}

const MODIFIER = option.number("modifier", { ...MODIFIER_RANGE, more: true });
const DEFENCE_MODIFIER = option.number("defenceModifier", { ...MODIFIER_RANGE, more: true });

function givenIn(declaration: Declaration): Given {
  const modifiers = modifierTerm(MODIFIER.of(declaration));
  return { modifiers, fooled: false, defenceModifier: DEFENCE_MODIFIER.of(declaration) };
}

const blowMove = (id: BlowId): Move => ({
  id,
  rule: BLOWS[id].rule,
  dice: ATTACK_DICE,
  parried: true,
  make: (play, attacker, target, given) => attack(play, id, attacker, target, given),
  outlook: (prospect, given) => blowOutlook(prospect, blowOf(id, prospect.attacker, prospect.target, given), given),
});

const MOVES: Move[] = [
  ...(Object.keys(BLOWS) as BlowId[]).map(blowMove),
  { id: "lock", rule: "B.2", dice: LOCK_DICE, make: lock, outlook: lockOutlook },
  { id: "choke", rule: "B.4", dice: CHOKE_DICE, parried: true, make: choke, outlook: chokeOutlook },
  { id: "throw", rule: "B.5", dice: THROW_DICE, make: throwOpponent, outlook: throwOutlook },
];

function cannotSetUpon(fight: Fight, declaration: Declaration): Refusal | null {
  const [attacker, target] = pairOf(fight, declaration);
  return waivable(whyNoAttack(fight, attacker) ?? whyNotCloseIn(fight, attacker, target, false));
}

/** Spends the assault's attack, and brings the attacker up to its target. */
function setUpon(play: Play, declaration: Declaration): [Fighter, Fighter] {
  const [attacker, target] = pairOf(play.fight, declaration);
  spend(play.fight, attacker, "attack");
  closeIn(play, attacker, target);
  return [attacker, target];
}

const moveAction = (move: Move) =>
  defineAction<RollUnder>({
    id: move.id,
    rule: move.rule,
    dice: move.dice,
    group: "attack",
    targets: () => ONE_TARGET,
    options: move.parried ? [MODIFIER, DEFENCE_MODIFIER] : [MODIFIER],
    refusal: cannotSetUpon,
    run(play, declaration) {
      const [attacker, target] = setUpon(play, declaration);
      move.make(play, attacker, target, givenIn(declaration));
    },
    odds: (fight, declaration, defence) => moveOdds(fight, declaration, { defence }),
  });

const FOLLOW_UP = option.oneOf(
  "followUp",
  MOVES.map(({ id }) => id),
  { names: "Action", initial: "attack" },
);

const followUp = (declaration: Declaration) => MOVES.find(({ id }) => id === FOLLOW_UP.of(declaration));

const feintAction = defineAction<RollUnder>({
  id: "feint",
  rule: "B.1",
  group: "attack",
  targets: () => ONE_TARGET,
  options: [FOLLOW_UP, MODIFIER, DEFENCE_MODIFIER],
  dice: [...FEINT_DICE, ...MOVES.flatMap((move) => move.dice)],
  refusal(fight, declaration) {
    if (!followUp(declaration)) return unknown(declaration.options.followUp);
    return cannotSetUpon(fight, declaration);
  },
  run(play, declaration) {
    const [attacker, target] = setUpon(play, declaration);
    const result = feint(play, attacker, target);
    if (result === "seen") attack(play, "attack", attacker, target, givenIn(declaration));
    if (result === "fooled") followUp(declaration)?.make(play, attacker, target, onceFooled(givenIn(declaration)));
  },
  odds: (fight, declaration, defence) => moveOdds(fight, declaration, { defence }),
});

/** For a move or a feint. */
export function moveOdds(fight: Fight, declaration: Declaration, stated: Prospect["stated"]): Odds {
  const [attacker, target] = pairOf(fight, declaration);
  const prospect = { fight, attacker, target, stated };
  const given = givenIn(declaration);
  const move = MOVES.find(({ id }) => id === declaration.do);
  if (move) return oddsOf(target, move.outlook(prospect, given));
  const fooled = (followUp(declaration) as Move).outlook(prospect, onceFooled(given));
  return oddsOf(target, feintOutlook(prospect, blowMove("attack").outlook(prospect, given), fooled));
}

function notHolding(holder: Fighter, victim: Fighter): Refusal | null {
  if (holdOn(victim)?.by === holder.id) return null;
  return forbid("notHolding", holder, { target: named(victim) });
}

const USUAL_PRESS = "force";
const INTENT = option.choice("intent", {
  ids: PRESSES,
  offered: ({ target }: Draft<RollUnder>) => (target ? pressOptions(target) : []),
  initial: () => USUAL_PRESS,
});

const intentOf = (declaration: Declaration) => INTENT.of(declaration) ?? USUAL_PRESS;

const press = defineAction<RollUnder>({
  id: "press",
  rule: "B.2",
  group: "attack",
  targets: () => ONE_TARGET,
  options: [INTENT],
  dice: STRUGGLE_DICE,
  refusal(fight, declaration) {
    const [holder, victim] = pairOf(fight, declaration);
    const intent = intentOf(declaration);
    const out = whyOut(holder);
    return (
      notHolding(holder, victim) ??
      (pressOptions(victim).some(({ id }) => id === intent) ? null : unknown(intent)) ??
      (out && firm(out)) ??
      waivable(whySpent(fight, victim, "struggle") ?? whyNoAttack(fight, holder))
    );
  },
  run: (play, declaration) => struggle(play, pairOf(play.fight, declaration)[1], { holder: intentOf(declaration) }),
});

const release = defineAction<RollUnder>({
  id: "release",
  rule: "B.2",
  group: "attack",
  targets: () => ONE_TARGET,
  refusal: (fight, declaration) => notHolding(...pairOf(fight, declaration)),
  run(play, declaration) {
    const [holder, victim] = pairOf(play.fight, declaration);
    const names = { name: named(holder), target: named(victim) };
    free(victim);
    play.open(msg("Title.release", names));
    play.conclude(msg("Note.released", names), "neutral");
  },
});

export function whyNoStruggle(fight: Fight, victim: Fighter, intent: "resist" | "submit"): Message | undefined {
  if (!holderOf(fight, victim)) return whyOut(victim);
  return whyOut(victim) ?? whySpent(fight, victim, "struggle") ?? (intent === "resist" ? whyNoTry(victim) : undefined);
}

const victimAction = (id: "resist" | "submit") =>
  defineAction<RollUnder>({
    id,
    rule: "B.2",
    group: "self",
    dice: STRUGGLE_DICE,
    targets: () => NO_TARGET,
    refusal(fight, { by }) {
      const victim = fighterOf(fight, by);
      if (!holdOn(victim)) return forbid("notHeld", victim);
      return waivable(whyNoStruggle(fight, victim, id));
    },
    run: (play, { by }) => struggle(play, fighterOf(play.fight, by), { victim: id }),
  });

export const actions = [
  ...MOVES.map(moveAction),
  feintAction,
  press,
  release,
  victimAction("resist"),
  victimAction("submit"),
];
