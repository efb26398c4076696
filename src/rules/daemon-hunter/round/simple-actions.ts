/** 9: what a fighter does that is no attack: stand up, let go. What it does with its weapons is in `moving-weapons.ts`. */
import {
  type Action,
  type ActionSpec,
  defineAction,
  type Draft,
  draftOf,
  NO_TARGET,
  type Refusal,
} from "../../engine/action.ts";
import { has, removeEffect, victimOf } from "../../engine/fighter.ts";
import { type Message, named } from "../../engine/message.ts";
import { dropHold, getGoing, GRIPS, hasGrip, loosenGrips } from "../manoeuvres/holds.ts";
import { PIN_DICE } from "../manoeuvres/tackle-pin.ts";
import { about, forbid, refuse } from "../messages.ts";
import type { DaemonHunter, Fighter, Play } from "../types.ts";
import { cannotAct } from "../wounds/conditions.ts";
import { lacksBlows, spend } from "./allowances.ts";

interface SimpleAction extends Pick<ActionSpec<DaemonHunter>, "id" | "rule" | "options" | "listed"> {
  /** Otherwise it costs one blow. */
  free?: boolean;
  refusal(draft: Draft<DaemonHunter>): Refusal | null;
  /** @returns its outcome. */
  run(play: Play, draft: Draft<DaemonHunter>): Message;
}

export function simpleAction({ free, refusal, run, ...spec }: SimpleAction): Action<DaemonHunter> {
  return defineAction({
    ...spec,
    group: "self",
    dice: free ? [] : PIN_DICE,
    targets: () => NO_TARGET,
    refusal(fight, declaration) {
      const draft = draftOf(fight, declaration);
      return refusal(draft) ?? cannotAct(draft.by) ?? (free ? null : lacksBlows(fight, draft.by));
    },
    run(play, declaration) {
      const draft = draftOf(play.fight, declaration);
      const { fight, by } = draft;
      if (!free && getGoing(play, by) === "stuck") return;
      if (!free) spend(fight, by, "blows");
      play.open(about(`Title.${spec.id}`, by));
      play.conclude(run(play, draft), "neutral");
      dropHold(play, by);
      loosenGrips(play);
    },
  });
}

export const stand = simpleAction({
  id: "stand",
  rule: "8",
  refusal: ({ by }) => (has(by, "prone") ? null : refuse("standing", by)),
  run(_play, { by }) {
    removeEffect(by, "prone");
    return about("Self.stand", by);
  },
});

export const letGo = simpleAction({
  id: "letGo",
  rule: "9",
  free: true,
  refusal: ({ fight, by }) => (hasGrip(fight, by) ? null : forbid("noGrip", by)),
  run(_play, { fight, by }) {
    const victims = new Set<Fighter>();
    for (const grip of GRIPS) {
      const victim = victimOf(fight, by, grip);
      if (victim && removeEffect(victim, grip)) victims.add(victim);
    }
    return about("Self.letGo", by, { target: [...victims].map(named) });
  },
});
