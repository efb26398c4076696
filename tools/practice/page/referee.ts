/** Only a GM's client resolves a blow, so a player who is alone gets one in a hidden frame. */
import type { Card } from "../../../src/documents/chat-message.ts";
import { SEATS } from "../seats.ts";
import { api, isOver, sleep } from "./world.ts";

/** Long enough to read the last blow before the summary. */
const PAUSE_MS = 1200;
const POLL_MS = 50;

export function keepReferee(): void {
  const frame = document.createElement("iframe");
  const query = new URLSearchParams({ user: SEATS.referee, lang: game.i18n.lang });
  Object.assign(frame, { className: "practice-referee", title: SEATS.referee, inert: true, src: `/game?${query}` });
  const summon = () => game.users.activeGM || frame.isConnected || document.body.append(frame);
  summon();
  Hooks.on("userConnected", () => void summon());
}

/** A newcomer is not set upon while reading the bar: the first move is theirs, whatever the initiative says. */
export async function letPlayerBegin(): Promise<void> {
  while (game.combat?.turns.some(({ initiative }) => initiative === null)) await sleep(POLL_MS);
  const turn = game.combat?.turns.findIndex(({ actor }) => actor?.hasPlayerOwner) ?? 0;
  if (turn > 0) await game.combat?.update({ turn });
}

/** What Play on leaves to a GM. The referee is an assistant, and so stands back as soon as the GM joins. */
export async function standInForGm(): Promise<never> {
  for (;;) {
    const { combat } = game;
    if (game.user.isActiveGM && combat) {
      const asked = (game.messages.contents as Card[]).find(({ system }) => system.waiting?.forGm);
      if (asked) await giveFirstAnswer(asked);
      else if (!isOver(combat)) pressPlayOn();
      else await endCombat(combat);
    }
    await sleep(PAUSE_MS);
  }
}

async function endCombat(combat: Combat): Promise<void> {
  await sleep(PAUSE_MS);
  if (game.user.isActiveGM) await combat.delete();
}

function pressPlayOn(): void {
  document.querySelector<HTMLElement>("[data-dh-control=playOn]:not([data-on])")?.click();
}

async function giveFirstAnswer(card: Card): Promise<void> {
  const option = card.system.waiting?.options.find(({ refusal }) => !refusal);
  if (option) await api().answer(card, option.id);
}
