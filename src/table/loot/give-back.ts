/** The undo of a looting. It is all or nothing, so that it neither makes nor loses anything. */
import type { ChangeSet, Handover } from "../../data/card.ts";
import { MAX_FORTUNE } from "../../data/daemon-hunter/hunter.ts";
import { quantityOf } from "../../data/daemon-hunter/stack.ts";
import { msg, named } from "../../rules/engine/message.ts";
import { moneyOf, planHandover } from "../changes/handover.ts";
import { current } from "../changes/parties.ts";
import { locate } from "../fighters.ts";
import { Declined } from "../writer/intent.ts";

export function handoverBack([changeSet]: ChangeSet[]): Handover | undefined {
  const handover = changeSet && current(changeSet).handover;
  if (!handover) return undefined;
  const [fallen, taker] = [locate(handover.from), locate(handover.to)];
  // An actor that was restored from an earlier export no longer bears the change set.
  if (!fallen || !taker || [fallen, taker].some(({ actor }) => actor.system.applied < changeSet.stamp)) {
    throw new Declined(msg("Loot.Refusal.partyGone"));
  }
  if (moneyOf(taker.actor) < handover.money) throw new Declined(msg("Loot.Refusal.spent", { name: named(taker) }));

  const lots = handover.items.map(({ id, name, count, into, places }) => {
    const item = taker.actor.items.get(into);
    const owed = handover.items.reduce((sum, one) => sum + (one.into === into ? one.count : 0), 0);
    if (!item || quantityOf(item) < owed)
      throw new Declined(msg("Loot.Refusal.noLongerHas", { name: named(taker), what: name }));
    return { item, count, id, place: places?.from };
  });
  return planHandover(taker, fallen, Math.min(handover.money, MAX_FORTUNE - moneyOf(fallen.actor)), lots);
}
