/** The buttons of a card, in the chat or in the panel. */
import type { Card } from "../../documents/chat-message.ts";
import { ROLL } from "../../table/cards/real-dice.ts";
import { answer, takeBack } from "../../table/requests.ts";
import { openIntervention } from "../interventions/entries.ts";
import { lootWindow } from "../loot/entries.ts";
import { openRule } from "../rulebook.ts";
import { checkEntries, enteredIn, forgetEntries, workFields } from "./fields.ts";
import { answerFor } from "./shared-question.ts";

const CONTROLS = "button[data-card], summary";

/** What the pointer went down on. It outlives the drawing, which may be replaced before the pointer comes up. */
let pressed: { control: HTMLElement; meaning: string } | undefined;

/** @param commands what the buttons do that only this drawing has. */
export function workButtons(
  drawn: HTMLElement,
  card: Card,
  commands: Record<string, (event: MouseEvent) => void> = {},
): void {
  // A click answers the state that was drawn.
  const { revision } = card.system;
  workFields(drawn, card);
  for (const control of drawn.querySelectorAll<HTMLElement>(CONTROLS)) {
    const { card: command, option, rule } = control.dataset;
    const detail =
      option === undefined ? (rule ?? placeOf(control, drawn)) : `${control.dataset.for ?? revision} ${option}`;
    keepPress(control, `${card.id} ${command} ${detail}`);
    if (!command) continue;
    control.addEventListener("click", (event) => {
      const own = commands[command];
      if (own) own(event);
      // By its second click, a double click may be over the buttons of the next question.
      else if (event.detail <= 1) void press(card, revision, control, drawn);
    });
  }
}

function placeOf(control: HTMLElement, drawn: HTMLElement): number {
  const kin = control.matches("summary") ? "summary" : "[data-roll]";
  return [...drawn.querySelectorAll(kin)].indexOf(control);
}

/** A browser makes no click of a press and a release on two elements, even if one has taken the other's place. */
function keepPress(control: HTMLElement, meaning: string): void {
  control.addEventListener("pointerdown", (event) => {
    pressed = event.button === 0 ? { control, meaning } : undefined;
    control.ownerDocument.addEventListener("pointerup", () => (pressed = undefined), { once: true });
  });
  // Only this event knows that the press is the second of a double click.
  control.addEventListener("mousedown", ({ detail }) => {
    if (detail > 1) pressed = undefined;
  });
  control.addEventListener("pointerup", () => {
    if (pressed?.meaning === meaning && !pressed.control.isConnected) control.click();
  });
}

async function press(card: Card, revision: number, button: HTMLElement, drawn: HTMLElement): Promise<void> {
  const { card: command, option = "", rule } = button.dataset;
  if (command === "offer") {
    const { do: id = "", fighter = "" } = button.dataset;
    return openIntervention({ do: id, fighters: [fighter] });
  }
  if (command === "loot") return whileBusy(drawn, async () => (await lootWindow()).lootAfter(card));
  if (command === "rule") return void (await openRule(card.system.ruleset, rule));
  if (command === "amend") return (await import("./die-editor.ts")).editDie(card, button);
  if (command === "answer" && option === card.system.waiting?.turn?.option) {
    return (await import("../menu/granted-turn.ts")).chooseTurn(card);
  }
  if (command === "answer") {
    const isRolledAfterAll = card.system.waiting?.dice && option === ROLL;
    if (!isRolledAfterAll && !checkEntries(drawn)) return;
    const [fields, fighters] = [enteredIn(drawn), button.dataset.for?.split(" ")];
    if (fighters) forgetEntries(card);
    return whileBusy(drawn, () =>
      fighters ? answerFor(card, fighters, option, fields) : answer(card, option, revision, fields),
    );
  }
  if (command === "cancel" || command === "undo") return whileBusy(drawn, () => takeBack(card, command));

  if (command === "round") return void (await (await import("../round-post/post.ts")).copyRoundOf(card));
  const { copy, cardAsBBCode, cardAsCase, fightAsBBCode } = await import("./forum.ts");
  if (command === "case") await copy(JSON.stringify(cardAsCase(card)));
  else await copy(await (command === "fight" ? fightAsBBCode(card) : cardAsBBCode(card)));
}

async function whileBusy(drawn: HTMLElement, work: () => Promise<unknown>): Promise<void> {
  if (drawn.ariaBusy === "true") return;
  drawn.ariaBusy = "true";
  try {
    await work();
  } finally {
    drawn.ariaBusy = "false";
  }
}
