/** Who in the party has what, and who can do something about it (7.3). */
import { FighterEffect, wordsFor } from "../../documents/active-effect.ts";
import { acOf } from "../../rules/daemon-hunter/fighter/armour.ts";
import { daemonHunter } from "../../rules/daemon-hunter/index.ts";
import { skillLevel } from "../../rules/daemon-hunter/fighter/skills.ts";
import type { DaemonHunter, Fighter } from "../../rules/daemon-hunter/types.ts";
import { careNeeded } from "../../rules/daemon-hunter/wounds/care.ts";
import { isBleeding } from "../../rules/daemon-hunter/wounds/living-with-wounds.ts";
import { type Care, CARES } from "../../rules/daemon-hunter/wounds/table.ts";
import type { Effect } from "../../rules/engine/fight.ts";
import { has, stateOf } from "../../rules/engine/fighter.ts";
import { combatOf, fighterIdOf, locate } from "../../table/fighters.ts";
import { tagsOf } from "../sheets/harm.ts";
import { aloneFight } from "../sheets/rules-view.ts";
import { isObserved, sightIn } from "../sight.ts";
import { t } from "../translate.ts";
import { repairsOf, woundedZones } from "./condition.ts";

const { profile } = daemonHunter;

export interface Member {
  actor: Actor.Implementation;
  fighter: Fighter;
}

/** A companion whose sheet is closed to this user can still be treated while its token or its turn is shown. */
function isCompanion(actor: Actor.Implementation): boolean {
  const located = actor.hasPlayerOwner ? locate(fighterIdOf(actor)) : undefined;
  return located !== undefined && (actor.visible || sightIn(combatOf([located.id]))(located));
}

/** The players' characters that this user can see; for a GM, the other characters after them. */
export function party(): Member[] {
  return game.actors
    .filter((actor) => actor.type === profile.actorTypes.character && (game.user.isGM || isCompanion(actor)))
    .sort((a, b) => Number(b.hasPlayerOwner) - Number(a.hasPlayerOwner) || a.name.localeCompare(b.name))
    .map((actor) => ({ actor, fighter: aloneFight<DaemonHunter>(actor).fighter }));
}

function canAct({ actor, fighter }: Member): boolean {
  return actor.isOwner && stateOf(fighter) === "up" && !daemonHunter.isBeaten(fighter);
}

/** The carers that this user plays, best first, then their spells. A value is `<actor id>:<skill or spell>`. */
function carersFor(need: Care, members: Member[]) {
  const able = members.filter(canAct);
  const skilled = CARES.slice(CARES.indexOf(need))
    .flatMap((care) => able.map((member) => ({ member, care, level: skillLevel(member.fighter, care) })))
    .filter(({ level }) => level > 0)
    .sort((a, b) => CARES.indexOf(b.care) - CARES.indexOf(a.care) || b.level - a.level)
    .filter((carer, index, all) => index === all.findIndex(({ member }) => member === carer.member));
  return [
    ...skilled.map(({ member: { actor }, care, level }) => ({
      value: `${actor.id}:${care}`,
      isSpell: false,
      label: t("Care.bySkill", { name: actor.name, skill: t(`Hunter.Skill.${care}`), level }),
    })),
    ...able.map(({ actor }) => ({
      value: `${actor.id}:spell`,
      isSpell: true,
      label: t("Care.bySpell", { name: actor.name }),
    })),
  ];
}

function ailment({ actor, fighter }: Member, effect: Effect, members: Member[], picked: Map<string, string>) {
  const key = `${actor.id}-${effect.id}-${effect.place}`;
  const { name, img, type } = FighterEffect.dataFor(profile, effect);
  const dead = has(fighter, "dead");
  const need = dead ? null : careNeeded(effect);
  const carers = need ? carersFor(need, members) : [];
  // A spell bends the rules, so it is only ever the user's own choice.
  const chosen = carers.find(({ value }) => value === picked.get(key)) ?? carers.find(({ isSpell }) => !isSpell);
  return {
    key,
    name,
    img,
    type,
    effect,
    tags: tagsOf(effect),
    hint: wordsFor(profile, effect).hint,
    bleeds: !dead && isBleeding(fighter, effect),
    need: need && t("Care.needs", { care: t(`Hunter.Skill.${need}`) }),
    beyondCare: !need && effect.treated,
    carers: carers.map((carer) => ({ ...carer, selected: carer === chosen })),
    unassigned: !chosen,
  };
}

/** @param picked the carers that the user has chosen, by ailment. */
export function patients(members: Member[], picked: Map<string, string>) {
  return members.map((member) => {
    const { actor, fighter } = member;
    const { hp, acLost } = fighter.pools;
    const { hpMax } = fighter.sheet;
    const figures = {
      health: t("Care.health", { hp, max: hpMax, ac: acOf(fighter) }),
      percent: Math.round((100 * Math.max(0, Math.min(hp, hpMax))) / (hpMax || 1)),
      damage: [
        ...(acLost > 0 ? [t("Care.acLost", { count: acLost })] : []),
        ...fighter.gear.filter(({ damaged }) => damaged).map(({ name }) => t("Care.damaged", { name })),
      ],
    };
    const { name, img } = isObserved(actor) ? actor : (locate(fighterIdOf(actor)) ?? actor);
    return {
      id: actor.id,
      name,
      img,
      ...(isObserved(actor) && figures),
      zones: woundedZones(fighter),
      ailments: fighter.effects.map((effect) => ailment(member, effect, members, picked)),
      repairs: game.user.isGM ? repairsOf(fighter).filter(({ needed }) => needed) : [],
    };
  });
}
