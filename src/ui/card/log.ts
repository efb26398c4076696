/** Foundry redraws a message that changes, but neither follows it as it grows nor shows it to a closed sidebar. */
import { redrawMessage } from "../../compat.ts";
import type { Card } from "../../documents/chat-message.ts";

/** The typings of Foundry 13 list none of the chat log's members. */
interface ChatLog {
  isAtBottom: boolean;
  popout?: ChatLog;
  scrollBottom(): unknown;
  notify(message: Card, options: { newMessage: boolean }): void;
}
const chatLog = () => ui.chat as unknown as ChatLog;

/** A log that showed its end still does afterwards. */
export async function redrawInLog(cards: Card[]): Promise<void> {
  // Asking where a log is scrolled can make the browser lay the page out.
  if (cards.length === 0) return;
  const atBottom = [chatLog(), chatLog().popout].filter((log) => log?.isAtBottom);
  await Promise.all(cards.map(redrawMessage));
  for (const log of atBottom) log?.scrollBottom();
}

/** In place of its earlier pop-up, which Foundry would leave beside the new one. */
export function popUp(card: Card): void {
  for (const earlier of document.querySelectorAll(`#chat-notifications [data-message-id="${card.id}"]`))
    earlier.remove();
  chatLog().notify(card, { newMessage: true });
}
