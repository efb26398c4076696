import { CARD_TYPE, CardModel, type CastMember } from "../data/card.ts";
import { entriesOf } from "../data/card-packing.ts";
import { FORMAT } from "../data/version.ts";

export type Card = ChatMessage.Stored & { system: CardModel };

/** A player can write any message of their own, so only a GM's counts as a card. */
export function isCard(message: ChatMessage | undefined): message is Card {
  return isDrawnAsCard(message) && (message.author?.isGM ?? true);
}

/** With those of a GM who has since become a player. Nothing acts on them, but they can still be read. */
function isDrawnAsCard(message: ChatMessage | undefined): message is Card {
  return message?.system instanceof CardModel;
}

/** What no GM wrote may hold anything, and must not break the chat log. */
function guarded<T>(card: Card, work: () => T, otherwise: T): T {
  if (card.author?.isGM) return work();
  try {
    return work();
  } catch {
    return otherwise;
  }
}

export function allCards(): Card[] {
  return (game.messages.contents as ChatMessage[]).filter(isCard);
}

/** Without those of a newer format, whose contents this release must neither read nor act on. */
export function playableCards(): Card[] {
  return allCards().filter((card) => card.system.format <= FORMAT);
}

/** A chat log holds thousands of cards, and the open ones are asked for at every change. */
let openIds: Set<string> | undefined;

export function openCards(): Card[] {
  openIds ??= new Set(playableCards().flatMap(({ id, system }) => (system.status === "open" ? id : [])));
  for (const id of openIds) if (findCard(id)?.system.status !== "open") openIds.delete(id);
  return [...openIds].flatMap((id) => findCard(id) ?? []);
}

function noteIfOpen(message: ChatMessage): void {
  if (isCard(message) && message.system.status === "open" && message.system.format <= FORMAT) openIds?.add(message.id);
}

/** The cards among the last messages, oldest first. */
export function recentCards(messages: number): Card[] {
  return (game.messages.contents as ChatMessage[]).slice(-messages).filter(isCard);
}

export function findCard(id: string): Card | undefined {
  const message = game.messages.get(id) as ChatMessage | undefined;
  return isCard(message) ? message : undefined;
}

export type DrawCard = (card: Card, content: Element) => void;

export type CardSummary = Pick<CardModel, "status" | "declarer" | "record" | "rows" | "prose"> & {
  cast: readonly CastMember[];
};

export interface CardPresenter {
  /** Whether this user has something to answer or to learn on a card that is private. */
  concerns(card: Card): boolean;
  /** It tells only of fighters that are kept from this user. */
  tellsOfHiddenOnly(card: Card): boolean;
  plainTextOf(card: CardSummary): string;
  load(): Promise<DrawCard>;
}

/** The message's `content` for a card. The interface words it. */
export let contentOf: CardPresenter["plainTextOf"];

export function registerCards(presenter: CardPresenter): void {
  let loading: Promise<DrawCard> | undefined;
  let draw: DrawCard | undefined;
  contentOf = (card) => presenter.plainTextOf(card);

  class FightMessage<Type extends ChatMessage.SubType> extends ChatMessage<Type> {
    /** A card changes the world, so every GM reads it, even one that a player has kept to themselves. */
    override get isContentVisible(): boolean {
      if (!isDrawnAsCard(this)) return super.isContentVisible;
      const isAudience = this.whisper.length === 0 || this.whisper.includes(game.user.id);
      return game.user.isGM || (isAudience && !guarded(this, () => presenter.tellsOfHiddenOnly(this), false));
    }

    override get visible(): boolean {
      const visible = super.visible;
      if (!isDrawnAsCard(this)) return visible;
      return guarded(this, () => (visible && !presenter.tellsOfHiddenOnly(this)) || presenter.concerns(this), visible);
    }

    override prepareDerivedData(): void {
      super.prepareDerivedData();
      if (isCard(this)) this.rolls.push(...entriesOf(this.system.lateRolls).map((json) => Roll.fromJSON(json) as Roll));
    }

    override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
      if (isDrawnAsCard(this)) draw = await (loading ??= presenter.load());
      return super.renderHTML(options);
    }
  }
  CONFIG.ChatMessage.documentClass = FightMessage;
  CONFIG.ChatMessage.dataModels[CARD_TYPE] = CardModel;

  Hooks.on("createChatMessage", noteIfOpen);
  Hooks.on("updateChatMessage", noteIfOpen);

  // Drawn in the hook, the card is there for the modules that listen after, and erases nothing of those before.
  Hooks.on("renderChatMessageHTML", (message, element) => {
    const content = element.querySelector(".message-content");
    if (content && isDrawnAsCard(message)) guarded(message, () => draw?.(message, content), undefined);
  });
}
