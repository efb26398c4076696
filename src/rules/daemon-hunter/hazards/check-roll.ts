/** The plain sum of a check, and when it succeeds (11.3). It knows no manoeuvre, so that a blow can call for one. */
import type { Message } from "../../engine/message.ts";
import type { Rolled } from "../../engine/play.ts";
import type { Term } from "../../engine/terms.ts";
import { sum } from "../fighter/sums.ts";
import { about } from "../messages.ts";
import type { Characteristic, Fighter, OwnSkill, Play, Skill } from "../types.ts";

export interface Check {
  name: Message;
  characteristic: Characteristic | "";
  skill?: Skill;
  /** A skill that the GM added. Each fighter has its own level in it, or none. */
  own?: Omit<OwnSkill, "level">;
}

export function plainTerms(fighter: Fighter, { characteristic, skill, own }: Omit<Check, "name">): Term[] {
  const check = sum(fighter);
  if (characteristic) check.bonus(characteristic);
  if (skill) check.skill(skill);
  if (own) check.plus("skill", fighter.sheet.ownSkills?.find(({ name }) => name === own.name)?.level ?? 0);
  // 5: Athletics counts on every Endurance check.
  if (characteristic === "end" && skill !== "athletics") check.skill("athletics");
  return check.for(own?.countsAs || characteristic || "other");
}

/** It succeeds above the figure to beat. A natural 1 or 20 is an ordinary face. */
export function succeeds({ total }: Rolled, toBeat: number): boolean {
  return total > toBeat;
}

/** Tells a check in the open row. @returns whether it succeeds. */
export function judge(play: Play, fighter: Fighter, rolled: Rolled, toBeat: number): boolean {
  const isSuccess = succeeds(rolled, toBeat);
  play.tell("11.3", about(isSuccess ? "Check.success" : "Check.failure", fighter), rolled);
  return isSuccess;
}
