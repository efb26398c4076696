/** What every attack goes through, the refusals of 1.6 included, so that a manoeuvre's file holds only its own rule. */
import {
  type Action,
  type Declaration,
  defineAction,
  type Draft,
  draftOf,
  ONE_TARGET,
  type OptionSpec,
  type Refusal,
  type Targets,
} from "../../engine/action.ts";
import { fighterOf, fightersOf } from "../../engine/fight.ts";
import { has } from "../../engine/fighter.ts";
import type { Odds } from "../../engine/odds.ts";
import { sumOf, type Term } from "../../engine/terms.ts";
import { type Attack, attackOf, type Blow, blowOf, type Circumstances, circumstancesOf } from "../blow/attack.ts";
import { type AttackAction, finishExchange } from "../blow/counters.ts";
import { Exchange } from "../blow/lead.ts";
import { inHand, wielded } from "../fighter/hands.ts";
import { attackWeaponNamed } from "../fighter/weapons.ts";
import { forbid, msg, option, refuse } from "../messages.ts";
import { chanceAbove } from "../odds/chances.ts";
import { mixOdds } from "../odds/losses.ts";
import { isUnstoppable, lacksBlows } from "../round/allowances.ts";
import { strengthTerms } from "../round/strength-contests.ts";
import { optionWithRounds } from "../shooting/magazines.ts";
import { type AttackWeapon, type DaemonHunter, type Fight, type Fighter, LIMBS, type Play } from "../types.ts";
import { bareLimb } from "../unarmed/bare-strikes.ts";
import { IMPROVISED_ID } from "../unarmed/improvised-weapons.ts";
import { cannotAttack } from "../wounds/conditions.ts";
import { getGoing, loosenGrips } from "./holds.ts";
import { escapeTarget, PIN_DICE } from "./tackle-pin.ts";

/** A declaration as the menu has it so far, with what it is made with. */
export interface ArmedDraft extends Draft<DaemonHunter> {
  weapon: AttackWeapon;
}

/** A whole declaration. */
export interface Attempt extends ArmedDraft {
  target: Fighter;
  targets: Fighter[];
  given: Circumstances;
  /** Its first blow allows no defence: it has just got free of a pin (6.8), or makes the best of counters (3.5). */
  surprise: boolean;
}

export interface Manoeuvre extends Pick<Action<DaemonHunter>, "listed"> {
  id: string;
  rule: string;
  /** Omitted when it is bare-handed whatever is in hand; otherwise it has the option `with`, a weapon or a limb. */
  uses?: {
    /** Why it cannot be done with this. */
    refusal(fight: Fight, by: Fighter, weapon: AttackWeapon): Refusal | null;
    /** How the thing picked is used, when not as in a plain blow. */
    as?(by: Fighter, weapon: AttackWeapon): AttackWeapon;
    /** The menu starts on the first weapon that is not refused, and not simply on the first. */
    picky?: boolean;
  };
  options: readonly Omit<OptionSpec<ArmedDraft>, "of">[];
  dice: readonly string[];
  /** One, unless this says otherwise. */
  targets?(draft: ArmedDraft): Targets;
  refusal?(attempt: Attempt): Refusal | null;
  /** It is the next stage of the hold that the fighter has. */
  keepsHold?(attempt: Attempt): boolean;
  run(play: Play, attempt: Attempt, exchange: Exchange): void;
  odds?(attempt: Attempt, defence?: string): Odds;
}

function firstGiven({ given, surprise }: Attempt): Circumstances {
  return surprise ? { ...given, unopposed: true } : given;
}

/** The attempt's first blow. */
export function blowIn(attempt: Attempt): Blow {
  return blowOf(attempt, firstGiven(attempt));
}

/** The attempt's attack, when it has terms of its own and is no blow. */
export function attackIn(attempt: Attempt, terms: readonly Term[]): Attack {
  return attackOf(attempt, terms, firstGiven(attempt));
}

/** The choice of a weapon or a limb, for one manoeuvre. */
function weaponChoice(uses: Manoeuvre["uses"]) {
  const used = (by: Fighter, id: string) => {
    const weapon = attackWeaponNamed(by, id);
    return weapon && (uses?.as?.(by, weapon) ?? weapon);
  };

  const refusalOf = ({ fight, by }: Draft<DaemonHunter>, id: string) => {
    const weapon = used(by, id);
    return weapon ? (uses?.refusal(fight, by, weapon) ?? null) : forbid("notInHand", by);
  };

  /** Every weapon in hand, every limb, then an improvised weapon. */
  const candidates = (draft: Draft<DaemonHunter>) =>
    [
      ...inHand(draft.by).map(optionWithRounds),
      ...LIMBS.map((id) => ({ id, label: msg(`Limb.${id}`) })),
      { id: IMPROVISED_ID, label: msg("Field.improvised") },
    ].map((entry) => ({
      entry,
      refusal: refusalOf(draft, entry.id),
    }));

  const initial = (draft: Draft<DaemonHunter>) => {
    const all = uses?.picky ? candidates(draft) : [];
    const fitting = all.find(({ refusal }) => !refusal) ?? all.find(({ refusal }) => !refusal?.firm);
    return (fitting?.entry ?? wielded(draft.by)[0] ?? inHand(draft.by)[0])?.id ?? "fist";
  };

  /** What cannot be used at all is left out; what the GM could allow stays, with its reason. */
  const offered = (draft: Draft<DaemonHunter>) => {
    const all = candidates(draft);
    const possible = all.filter(({ refusal }) => !refusal?.firm);
    return (possible.length > 0 ? possible : all).map(({ entry, refusal }) =>
      refusal ? { ...entry, refusal: refusal.reason } : entry,
    );
  };

  const choice = option.choice("with", { offered, initial });
  const pickedIn = (draft: Draft<DaemonHunter>) => choice.of(draft) ?? initial(draft);
  return {
    options: uses ? [choice] : [],
    weaponIn: (draft: Draft<DaemonHunter>) => (uses && used(draft.by, pickedIn(draft))) ?? bareLimb(draft.by),
    refusalIn: (draft: Draft<DaemonHunter>) => (uses ? refusalOf(draft, pickedIn(draft)) : null),
  };
}

function refusalOf(spec: Manoeuvre, attempt: Attempt, unusable: Refusal | null): Refusal | null {
  if (unusable?.firm) return unusable;
  const { fight, by, targets } = attempt;
  const corpse = targets.find((target) => has(target, "dead"));
  const general = cannotAttack(by) ?? (corpse ? refuse("targetDead", corpse) : lacksBlows(fight, by));
  return general ?? unusable ?? spec.refusal?.(attempt) ?? null;
}

function run(spec: Manoeuvre, play: Play, attempt: Attempt, counters: readonly AttackAction[]): void {
  const start = getGoing(play, attempt.by, spec.keepsHold?.(attempt));
  if (start === "stuck") return;
  attempt.surprise ||= start === "escaped";
  const exchange = new Exchange(play, counters.length > 0);
  spec.run(play, attempt, exchange);
  finishExchange(play, exchange, counters);
  loosenGrips(play);
}

/** A pinned fighter must first get free. */
function oddsOf(odds: NonNullable<Manoeuvre["odds"]>, attempt: Attempt, defence?: string): Odds {
  const { fight, by, target } = attempt;
  if (!has(by, "pinned")) return odds(attempt, defence);
  const escapes = chanceAbove(sumOf(strengthTerms(by)), escapeTarget(fight, by));
  const onceFree = odds({ ...attempt, surprise: true }, defence);
  return { ...onceFree, ...mixOdds(target, [[escapes, onceFree]]) };
}

export function manoeuvre(spec: Manoeuvre): AttackAction {
  const { id, rule, listed, odds } = spec;
  const choice = weaponChoice(spec.uses);
  const armed = (draft: Draft<DaemonHunter>): ArmedDraft => ({ ...draft, weapon: choice.weaponIn(draft) });
  const attemptOf = (fight: Fight, declaration: Declaration): Attempt => {
    const draft = draftOf(fight, declaration);
    return {
      fight,
      declaration,
      options: declaration.options,
      by: draft.by,
      target: fighterOf(fight, declaration.at[0]),
      targets: fightersOf(fight, declaration.at),
      weapon: choice.weaponIn(draft),
      given: circumstancesOf(declaration),
      surprise: isUnstoppable(draft.by),
    };
  };

  return defineAction({
    id,
    rule,
    listed,
    group: "attack",
    options: [
      ...choice.options,
      ...spec.options.map((own) => ({ ...own, fields: (draft: Draft<DaemonHunter>) => own.fields(armed(draft)) })),
    ],
    dice: [...spec.dice, ...PIN_DICE],
    targets: (fight, declaration) => spec.targets?.(armed(draftOf(fight, declaration))) ?? ONE_TARGET,
    refusal(fight, declaration) {
      const attempt = attemptOf(fight, declaration);
      return refusalOf(spec, attempt, choice.refusalIn(attempt));
    },
    run: (play: Play, declaration: Declaration, counters: readonly AttackAction[] = []) =>
      run(spec, play, attemptOf(play.fight, declaration), counters),
    odds: odds && ((fight, declaration, defence) => oddsOf(odds, attemptOf(fight, declaration), defence)),
  });
}
