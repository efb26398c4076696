/** The menu as the answer to a card's question, for a counter-attack. */
import type { Card } from "../../documents/chat-message.ts";
import { loadRuleset } from "../../rules/catalogue.ts";
import { fieldsOf } from "../../rules/engine/granted-turn.ts";
import { during } from "../../rules/engine/ruleset.ts";
import { keptFor } from "../../table/post/kept-answers.ts";
import { answer } from "../../table/requests.ts";
import { ActionMenu, type Asking } from "./action-menu.ts";

export async function chooseTurn(card: Card): Promise<void> {
  const { waiting, stamp } = card.system;
  const turn = waiting?.turn;
  if (!waiting || !turn) return;
  const ruleset = during(await loadRuleset(card.system.ruleset), turn);
  const wish = { by: waiting.fighter, at: [turn.target], action: ruleset.actions[0]?.id };
  const panel = document.getElementById("dh-prompt");
  const asking: Asking = {
    target: turn.target,
    stands: () => game.messages.has(card.id) && card.system.waiting !== null && card.system.stamp === stamp,
    send: async (declaration) =>
      (await answer(card, turn.option, card.system.revision, fieldsOf(declaration))) ||
      keptFor(card, waiting)?.intent.option === turn.option,
    onClose: () => panel?.style.removeProperty("visibility"),
  };
  const isShown = await ActionMenu.show(ruleset, wish, { asking });
  // It would lie over the menu.
  if (isShown) panel?.style.setProperty("visibility", "hidden");
}
