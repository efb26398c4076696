/** Anyone can post a message under an id of their choosing, so the card of a round's event has one that nobody can foresee. */
import { isCard } from "../../documents/chat-message.ts";

/** An event's id is hexadecimal, and its card's begins as it does. No intent may ask for such a card. */
const STEM = /^[\da-f]{12}/;

export function isReserved(id: string): boolean {
  return STEM.test(id);
}

/** The id of the event's card, whether or not there is one yet. */
export function cardIdFor(event: string): string {
  const [stem] = STEM.exec(event) ?? [];
  if (!stem) return event;
  const card = (game.messages.contents as ChatMessage[]).findLast((one) => one.id?.startsWith(stem) && isCard(one));
  return card?.id ?? stem + foundry.utils.randomID(event.length - stem.length);
}
