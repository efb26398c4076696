/** What the loot window, the HUD, a combat's summary and the API ask of the writer. */
import { type Card, findCard } from "../../documents/chat-message.ts";
import { isKeptFromPlayers, locateAll, type Located, onceEach } from "../../table/fighters.ts";
import { isHelpless, isOpen, openForLooting } from "../../table/loot/open.ts";
import { send } from "../../table/requests.ts";
import type { IntentOf } from "../../table/writer/intent.ts";
import { notify, t } from "../translate.ts";

export type Taking = Pick<IntentOf<"loot">, "by" | "from" | "what" | "count">;

/** The tokens of the scene in view, and the sidebar's actors, which fight with no map. */
export function fallenInView(): Located[] {
  const here = [...(canvas.scene?.tokens ?? []), ...game.actors].map(({ uuid }) => uuid);
  return locateAll(onceEach(here)).filter(isHelpless);
}

/** Whom "all" means: neither a character, nor a body that the players have yet to find. */
export function fallenEnemies(): Located[] {
  return fallenInView().filter((fighter) => fighter.actor.system.isEnemy && !isKeptFromPlayers(fighter));
}

export function openLoot(fighters = idsOf(fallenEnemies())): Promise<boolean> {
  return send({ kind: "openLoot", open: true, fighters });
}

export function closeLoot(fighters = idsOf(openForLooting())): Promise<boolean> {
  return send({ kind: "openLoot", open: false, fighters });
}

function idsOf(fighters: Located[]): string[] {
  return fighters.map(({ id }) => id);
}

/** The HUD's button cannot show its state, which is therefore told. */
export async function toggleLoot(fighter: Located): Promise<void> {
  const wasOpen = isOpen(fighter);
  const done = await (wasOpen ? closeLoot : openLoot)([fighter.id]);
  if (done) notify("info", t(wasOpen ? "Loot.nowClosed" : "Loot.nowOpen", { name: fighter.name }));
}

/** The enemies that a combat's summary names, wherever they lie. */
export function openLootOf({ system }: Card): Promise<boolean> {
  const cast = locateAll(system.cast.map(({ id }) => id));
  return openLoot(idsOf(cast.filter(({ actor, token }) => actor.system.isEnemy && !token?.hidden)));
}

/** @returns the card, or null when it is refused. */
export async function takeLoot(taking: Taking): Promise<Card | null> {
  const card = foundry.utils.randomID();
  return ((await send({ kind: "loot", card, ...taking })) && findCard(card)) || null;
}
