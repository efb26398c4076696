/** A hold is an effect on its victim that names the holder. In every ruleset it ends once the holder cannot keep it. */
import { type Fight, type Fighter, findFighter, type Game } from "./fight.ts";
import { effectOf, has, removeEffect } from "./fighter.ts";
import { msg, named } from "./message.ts";
import type { Play } from "./play.ts";

export interface Hold<G extends Game = Game> {
  /** The effect. One that was entered by hand names no holder, and stays. */
  id: string;
  /** The effects that go with it. */
  causes?: readonly string[];
  /** The condition of a fall. A holder lets go on getting it, though one who already has it may take hold. */
  fall?: string;
  /** The holder is able to keep it, and near enough. */
  lasts(fight: Fight<G>, holder: Fighter<G>, victim: Fighter<G>): boolean;
  /** In a row of its own, once it has ended. */
  tell?(play: Play<G>, victim: Fighter<G>): void;
}

/** Something has happened on the map or on a sheet, by hand. */
export interface HoldsTask {
  kind: "holds";
  /** The victim. */
  fighter: string;
  /** Holders who have left, or have just been made to fall. */
  lost: string[];
}

type IsLost<G extends Game> = (hold: Hold<G>, holder: string, victim: Fighter<G>) => boolean;

const isTied = ({ effects }: Fighter) => effects.some(({ by }) => by);

/** @param isLost whether it ends for a reason that the present fight does not show. */
export function breakHolds<G extends Game>(play: Play<G>, holds: readonly Hold<G>[], isLost?: IsLost<G>): void {
  const { fight } = play;
  for (const victim of fight.fighters) {
    if (!isTied(victim)) continue;
    for (const hold of holds) {
      const by = effectOf(victim, hold.id)?.by;
      const holder = findFighter(fight, by);
      if (holder) play.measure(holder, victim);
      if (!by || (!isLost?.(hold, by, victim) && (!holder || hold.lasts(fight, holder, victim)))) continue;
      for (const id of [hold.id, ...(hold.causes ?? [])]) removeEffect(victim, id);
      if (hold.tell) hold.tell(play, victim);
      else tellBroken(play, victim);
    }
  }
}

function tellBroken(play: Play, victim: Fighter): void {
  play.open(msg("Holds.title", { name: named(victim) }));
  play.conclude(msg("Holds.broken", { name: named(victim) }), "neutral");
}

/** Runs something that may fell a holder or part it from its victim, then ends the holds that it has broken. */
export function mindingHolds<G extends Game>(play: Play<G>, holds: readonly Hold<G>[], run: () => void): void {
  const upright = play.fight.fighters.filter(isTied).flatMap((victim) =>
    holds.flatMap((hold) => {
      const holder = findFighter(play.fight, effectOf(victim, hold.id)?.by);
      return holder && hold.fall && !has(holder, hold.fall) ? [{ hold, holder, victim, fall: hold.fall }] : [];
    }),
  );
  delete play.facts.heldOn;
  run();
  if (play.facts.refused) return;
  const felled = upright.filter(({ holder, fall }) => has(holder, fall) && !play.facts.heldOn?.includes(holder.id));
  breakHolds(play, holds, (hold, by, victim) =>
    felled.some((one) => one.hold === hold && one.holder.id === by && one.victim === victim),
  );
}
