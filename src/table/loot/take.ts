/** The writer's side of looting: opening the fallen, taking from them on a card, and giving that back. */
import type { Handover } from "../../data/card.ts";
import { MAX_FORTUNE } from "../../data/daemon-hunter/hunter.ts";
import { quantityOf } from "../../data/daemon-hunter/stack.ts";
import { loadRuleset } from "../../rules/catalogue.ts";
import { type Message, type MessageValue, msg, named } from "../../rules/engine/message.ts";
import { activeProfile, changeSetting, setting } from "../../settings.ts";
import { mismatchAmong } from "../cards/declare.ts";
import { runRecord } from "../cards/run.ts";
import { openCard } from "../cards/store.ts";
import { moneyOf, planHandover } from "../changes/handover.ts";
import { newChangeSet } from "../changes/journal.ts";
import { combatOf, isKeptFromPlayers, locate, locateAll, mayControl, onceEach } from "../fighters.ts";
import { snapshot } from "../snapshot.ts";
import { decline, Declined, type IntentOf } from "../writer/intent.ts";
import { signed } from "../writer/signature.ts";
import { lootOf } from "./belongings.ts";
import { isHelpless, isOpen, openForLooting } from "./open.ts";

function refuse(key: string, data?: Record<string, MessageValue>): never {
  throw new Declined(msg(`Loot.Refusal.${key}`, data));
}

/** Those of the fighters who have not fallen are passed over. */
export async function openLoot({ fighters, open }: IntentOf<"openLoot">, sender: User): Promise<void> {
  if (!sender.isGM) decline("gmOnly");
  const fallen = locateAll(fighters).filter(isHelpless);
  if (open && fallen.length === 0) refuse("nobodyFallen");
  const others = openForLooting().filter(({ actor }) => !fallen.some((one) => one.actor === actor));
  await list([...others, ...(open ? fallen : [])].map(({ id }) => id));
}

/** One who gets up is closed for good: falling again does not open it. */
export function closeTheRisen(): Promise<void> {
  return list(openForLooting().map(({ id }) => id));
}

async function list(ids: string[]): Promise<void> {
  const listed = JSON.stringify(onceEach(ids));
  if (listed !== setting("looting")) await changeSetting("looting", listed, signed());
}

export async function takeLoot(intent: IntentOf<"loot">, sender: User): Promise<void> {
  const ruleset = await loadRuleset(activeProfile().id);
  const nobody = snapshot(ruleset.profile, []);
  const result = await runRecord(ruleset, { fight: nobody, tasks: [], answers: [] }, nobody);

  const handover = handoverFor(intent, sender);
  const name = { fighter: handover.to };
  result.play.open(msg("Loot.searches", { name, fallen: { fighter: handover.from } }));
  result.play.conclude(msg("Loot.takes", { name, what: listOf(handover) }), "neutral");
  const changeSet = newChangeSet([], [], combatOf([handover.to]), [], handover);
  const taker = locate(handover.to);
  const alias = taker && !isKeptFromPlayers(taker) ? taker.name : "?";
  await openCard(ruleset, result, changeSet, { id: intent.card, declarer: sender, alias });
}

function handoverFor({ by, from, what, count = Infinity }: IntentOf<"loot">, sender: User): Handover {
  if (!mayControl(sender, by)) decline("notOwner");
  if (game.paused && !sender.isGM) decline("paused");
  const [taker, fallen] = [locate(by), locate(from)];
  if (!taker || !fallen || (fallen.token?.hidden && !sender.isGM)) throw new Declined(msg("Refusal.fighterGone"));
  const mismatch = mismatchAmong([by, from]);
  if (mismatch) throw new Declined(mismatch);
  if (!isOpen(fallen)) refuse("closed", { name: named(fallen) });
  if (isHelpless(taker)) refuse("helpless", { name: named(taker) });

  const items = lootOf(fallen).filter(({ id }) => !what || id === what);
  const lots = items.map((item) => ({ item, count: Math.min(quantityOf(item), count) }));
  const purse = !what || what === "money" ? Math.min(moneyOf(fallen.actor), count) : 0;
  const money = Math.min(purse, MAX_FORTUNE - moneyOf(taker.actor));
  if (lots.length === 0 && money === 0) refuse(purse > 0 ? "tooRich" : "taken", { name: named(taker) });
  return planHandover(fallen, taker, money, lots);
}

function listOf({ items, money }: Handover): Message[] {
  return [
    ...items.map(({ name, count }) => msg("Loot.lot", { name, count })),
    ...(money > 0 ? [msg("Loot.money", { amount: money })] : []),
  ];
}
