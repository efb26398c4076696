/** Reloading costs one blow, and fills the magazine (10.5). */
import type { Draft } from "../../engine/action.ts";
import { inHand } from "../fighter/hands.ts";
import { about, forbid, option } from "../messages.ts";
import { simpleAction } from "../round/simple-actions.ts";
import type { DaemonHunter, Fighter, Weapon } from "../types.ts";
import { usesSectionTen } from "./firearms.ts";
import { fill, isEmpty, isFull, optionWithRounds } from "./magazines.ts";

/** The empty ones first. */
function toReload(by: Fighter): Weapon[] {
  const firearms = inHand(by).filter((weapon) => !isFull(weapon));
  return firearms.sort((a, b) => Number(isEmpty(b)) - Number(isEmpty(a)));
}

const WEAPON = option.choice("weapon", {
  offered: ({ by }: Draft<DaemonHunter>) => toReload(by).map(optionWithRounds),
});

function pickedIn(draft: Draft<DaemonHunter>): Weapon | undefined {
  const wanted = WEAPON.of(draft);
  return toReload(draft.by).find(({ id }) => !wanted || id === wanted);
}

export const reload = simpleAction({
  id: "reload",
  rule: "10.5",
  listed: usesSectionTen,
  options: [WEAPON],
  refusal: (draft) => (pickedIn(draft) ? null : forbid("nothingTo.reload", draft.by)),
  run(_play, draft) {
    const { id, name } = pickedIn(draft) as Weapon;
    fill(draft.by, id);
    return about("Magazine.filled", draft.by, { weapon: name });
  },
});
