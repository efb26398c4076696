/** 11.3: the checks that can be asked for, and what each adds up. */
import type { Option } from "../../engine/field.ts";
import type { Control } from "../../engine/intervention.ts";
import type { Term } from "../../engine/terms.ts";
import { dodgeTerms, parryTerms } from "../blow/defence.ts";
import { wielded } from "../fighter/hands.ts";
import { observationTerms, stealthTerms } from "../manoeuvres/holds.ts";
import { LEAP, RUN } from "../manoeuvres/runs.ts";
import { tauntTerms } from "../manoeuvres/taunt.ts";
import { msg } from "../messages.ts";
import { initiativeTerms } from "../round/initiative.ts";
import {
  type Characteristic,
  CHARACTERISTICS,
  type Fight,
  type Fighter,
  type OwnSkill,
  type Skill,
  SKILLS,
} from "../types.ts";
import { type Check, plainTerms } from "./check-roll.ts";

export const REQUIRED = {
  id: "required",
  label: msg("Hazard.Field.required"),
  kind: "number",
  value: 10,
  min: -100,
  max: 1000,
} as const satisfies Control;

/** The characteristic that goes with a skill, unless the GM asks for another. The other melee skills have none. */
// prettier-ignore
const GOES_WITH: Partial<Record<Skill, Characteristic>> = {
  parry: "str",
  dodge: "agi", acrobatics: "agi", stealth: "agi",
  athletics: "spd", lightningReflexes: "spd",
  taunt: "cha",
  observation: "int", energyLore: "int", firstAid: "int", medicine: "int", surgery: "int",
  firearms: "pre",
};

/** The skills whose roll the rules already give, with its own penalties. */
const SKILL_ROLLS: Partial<Record<Skill, (fighter: Fighter) => readonly Term[]>> = {
  parry: (fighter) => parryTerms(fighter, wielded(fighter)[0] ?? "fist"),
  dodge: dodgeTerms,
  athletics: RUN.terms,
  acrobatics: LEAP.terms,
  lightningReflexes: initiativeTerms,
  taunt: tauntTerms,
  stealth: stealthTerms,
  observation: observationTerms,
};

const isCharacteristic = (id: string): id is Characteristic => (CHARACTERISTICS as readonly string[]).includes(id);
const isSkill = (id: string): id is Skill => (SKILLS as readonly string[]).includes(id);

function ownSkillsIn(fight?: Pick<Fight, "fighters">): OwnSkill[] {
  return fight?.fighters.flatMap(({ sheet }) => sheet.ownSkills ?? []) ?? [];
}

export const CHARACTERISTIC_OPTIONS: Option[] = CHARACTERISTICS.map((id) => ({
  id,
  label: msg(`Characteristic.${id}`),
}));

/** The rulebook's skills by id, then by name those that the GM has added to these fighters. */
export function skillOptions(fight?: Fight): Option[] {
  const names = new Set(ownSkillsIn(fight).map(({ name }) => name));
  return [
    ...SKILLS.map((id) => ({ id, label: msg(`Skill.${id}`) })),
    ...[...names].map((name) => ({ id: name, label: msg("Field.named", { name }) })),
  ];
}

export function everyCheck(fight?: Fight): Option[] {
  return [...CHARACTERISTIC_OPTIONS, ...skillOptions(fight)];
}

/**
 * @param id a characteristic, a skill, or the name of a skill that the GM added.
 * @param instead a characteristic in place of the skill's own.
 */
export function checkOf(fight: Pick<Fight, "fighters">, id: string, instead: Characteristic | "" = ""): Check {
  if (isCharacteristic(id)) return { name: msg(`Characteristic.${id}`), characteristic: id };
  const own = ownSkillsIn(fight).find(({ name }) => name === id) ?? { name: id, characteristic: "", countsAs: "" };
  const usual: Check = isSkill(id)
    ? { name: msg(`Skill.${id}`), characteristic: GOES_WITH[id] ?? "", skill: id }
    : ownCheck(own);
  if (!instead || instead === usual.characteristic) return usual;
  const name = msg("Check.with", { skill: usual.name, characteristic: msg(`Characteristic.${instead}`) });
  return { ...usual, name, characteristic: instead };
}

export function ownCheck(own: Omit<OwnSkill, "level">): Check {
  return { name: msg("Field.named", { name: own.name }), characteristic: own.characteristic, own };
}

/** @param asked a check, or the id of a characteristic or of one of the rulebook's skills. */
export function checkTerms(fighter: Fighter, asked: Check | Characteristic | Skill): readonly Term[] {
  const { characteristic, skill, own } = typeof asked === "string" ? checkOf({ fighters: [] }, asked) : asked;
  const given = skill && characteristic === GOES_WITH[skill] && SKILL_ROLLS[skill];
  return given ? given(fighter) : plainTerms(fighter, { characteristic, skill, own });
}
