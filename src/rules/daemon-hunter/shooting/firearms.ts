/** 10.1: Precision and Firearms serve a shot, and each firearm fires once a round. */
import type { Refusal } from "../../engine/action.ts";
import { isTracked } from "../../engine/fight.ts";
import { addListed, listed } from "../../engine/fighter.ts";
import { refuse } from "../messages.ts";
import type { Fight, Fighter, Play, Settings, Weapon } from "../types.ts";
import { isEmpty, useRound } from "./magazines.ts";

/** Otherwise the world uses Fire (4.7). */
export function usesSectionTen({ shooting }: Settings): boolean {
  return shooting === "shoot";
}

/** It is damaged (4.6) or empty (10.5), or has already fired this round. */
export function cannotDischarge(fight: Fight, by: Fighter, firearm: Weapon): Refusal | null {
  const weapon = firearm.name;
  if (firearm.damaged) return refuse("damaged", by, { weapon });
  if (isEmpty(firearm)) return refuse("empty", by, { weapon });
  return isTracked(fight) && listed(by.round, "fired").includes(firearm.id) ? refuse("fired", by, { weapon }) : null;
}

export function discharge(play: Play, by: Fighter, firearm: Weapon): void {
  if (isTracked(play.fight)) addListed(by.round, "fired", firearm.id);
  useRound(play, by, firearm.id);
}
