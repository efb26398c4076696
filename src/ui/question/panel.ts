/** The panel above the hotbar. It is no window of Foundry's, so that nothing closes it and it takes no focus. */
import type { Waiting } from "../../data/card.ts";
import { type Card, openCards } from "../../documents/chat-message.ts";
import { setting } from "../../settings.ts";
import { keptFor } from "../../table/post/kept-answers.ts";
import { workButtons } from "../card/buttons.ts";
import { startTyping } from "../card/fields.ts";
import { eachAsked, isPutToUser } from "../card/shared-question.ts";
import { isAnyRolling, isRolling, type Telling } from "../card/telling.ts";
import { cardTemplate } from "../card/template.ts";
import { firstDigit, questionContext, resultContext, waitingContext } from "./context.ts";
import { dragBy } from "./drag.ts";

const RESULT_MS = 6000;
const MAX_WAITING_LINES = 3;

interface Asked {
  card: Card;
  waiting: Waiting;
  /** It names one question of one card. */
  id: string;
  /** The id of the answer that this user has kept for it. */
  kept?: string;
}

function askedOf(card: Card, waiting: Waiting, which: string | number): Asked {
  return { card, waiting, id: `${card.id} ${which}`, kept: keptFor(card, waiting)?.id };
}

export class Panel {
  readonly #element = Object.assign(document.createElement("aside"), {
    id: "dh-prompt",
    className: "daemon-hunter dh-prompt",
    ariaLive: "polite",
  });
  readonly #keepInSight = dragBy(this.#element, ".dh-card-banner");
  #drawn = "";
  #queue: Asked[] = [];
  #current: Asked | undefined;
  /** The questions that the GM has chosen to answer for a player. */
  readonly #takenOver = new Set<string>();
  #result: { card: Card; before: Telling } | undefined;

  private constructor(private readonly template: (context: object) => string) {
    this.#element.ariaLabel = game.i18n.localize("DH.Prompt.name");
    document.body.append(this.#element);
  }

  static async open(): Promise<Panel> {
    return new Panel(await cardTemplate("prompt"));
  }

  draw(): void {
    const asked = openCards().flatMap((card): Asked | Asked[] => {
      const { waiting, stamp } = card.system;
      // Nobody who is asked with others waits for their dice, or for their answers.
      if (waiting?.among) return eachAsked(waiting).map((one) => askedOf(card, one, one.fighter));
      return waiting && !isRolling(card) ? askedOf(card, waiting, stamp) : [];
    });
    this.#enqueue(asked.filter(({ waiting, id }) => isPutToUser(waiting) || this.#takenOver.has(id)));
    const awaited = asked
      .filter((one) => !this.#queue.includes(one))
      .flatMap((one) => {
        const line = waitingContext(one.card, one.waiting);
        return line ? { ...one, line } : [];
      })
      .slice(-MAX_WAITING_LINES);

    const current = this.#current;
    const result = this.#result;
    const html = this.template({
      results: result && game.messages.has(result.card.id) ? resultContext(result.card, result.before) : [],
      rolling: !current && isAnyRolling(),
      lines: awaited.map(({ line }) => line),
      question: current && { ...questionContext(current.card, current.waiting), isAnswered: Boolean(current.kept) },
      queue: current && this.#queue.length > 1 && { place: this.#queue.indexOf(current) + 1, of: this.#queue.length },
    });
    // Two questions can read the same, and their buttons still differ.
    const drawn = JSON.stringify([html, [current, ...awaited].map((one) => [one?.id, one?.card.system.revision])]);
    if (drawn === this.#drawn) return;
    this.#drawn = drawn;
    const fresh = Object.assign(document.createElement("div"), { innerHTML: html });
    this.#workButtons(fresh, awaited);
    this.#element.replaceChildren(...fresh.childNodes);
    this.#keepInSight();
  }

  showResult(card: Card, before: Telling): void {
    const result = (this.#result = { card, before });
    this.draw();
    setTimeout(() => {
      if (this.#result !== result) return;
      this.#result = undefined;
      this.draw();
    }, RESULT_MS);
  }

  /** @returns whether the question on show has a choice for this key, even one that is refused. */
  answerByKey(digit: number): boolean {
    if (this.#current?.waiting.dice) {
      startTyping(this.#element, digit);
      return true;
    }
    const buttons = this.#element.querySelectorAll<HTMLButtonElement>("[data-option]");
    const button = this.#current && buttons[digit - firstDigit(this.#current.waiting)];
    button?.click();
    return button !== undefined;
  }

  /** The card on show stays while it asks, so that a key never answers a question that has just slipped in. */
  #enqueue(queue: Asked[]): void {
    const isNew = ({ id, kept }: Asked) =>
      !kept && !this.#takenOver.has(id) && !this.#queue.some((known) => known.id === id);
    if (queue.some(isNew) && setting("questionSound"))
      void foundry.audio.AudioHelper.play({ src: CONFIG.sounds.notification, channel: "interface" }, false);
    this.#queue = queue;
    const onCard = queue.filter(({ card }) => card === this.#current?.card);
    const same = onCard.find(({ id }) => id === this.#current?.id);
    // One whose answer has just been kept makes way for those that have none.
    const next = [...onCard, ...queue].find(({ kept }) => !kept) ?? same ?? queue[0];
    this.#current = same && same.kept === this.#current?.kept ? same : next;
  }

  #workButtons(fresh: HTMLElement, awaited: Asked[]): void {
    const lines = fresh.querySelectorAll<HTMLElement>(".dh-waiting");
    for (const [index, asked] of awaited.entries()) {
      const takeOver = () => {
        this.#takenOver.add(asked.id);
        this.#show(asked);
      };
      workButtons(lines[index] as HTMLElement, asked.card, { takeOver });
    }
    const [question, current] = [fresh.querySelector<HTMLElement>(".dh-question"), this.#current];
    if (!question || !current) return;
    workButtons(question, current.card, {
      next: () => this.#show(this.#queue[this.#queue.findIndex(({ id }) => id === current.id) + 1]),
      handBack: ({ detail }) => {
        // It appears under the pointer that has just taken the question over.
        if (detail > 1) return;
        this.#takenOver.delete(current.id);
        this.draw();
      },
    });
  }

  /** @param asked undefined for the first of the queue. */
  #show(asked: Asked | undefined): void {
    this.#current = asked;
    this.draw();
  }
}
