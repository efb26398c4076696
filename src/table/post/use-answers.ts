/** The writer's side of the answers that were kept. One that is used no longer has its question, and so is used once. */
import { cardFor } from "../cards/answer.ts";
import { revise } from "../cards/store.ts";
import { handle } from "../writer/handlers.ts";
import { reasonAgainst } from "../writer/intent.ts";
import { answersKeptBy, type KeptAnswer, stands, whyDeclined } from "./kept-answers.ts";

export async function useKeptAnswers(): Promise<void> {
  for (const user of game.users) {
    for (const kept of answersKeptBy(user)) if (stands(kept) && !whyDeclined(kept)) await use(kept, user);
  }
}

async function use({ id, intent }: KeptAnswer, user: User): Promise<void> {
  const card = cardFor(intent.card);
  // A card is also revised for what leaves its question as it was.
  const { revision } = card.system.waiting?.among ? intent : card.system;
  const reason = await reasonAgainst(() => handle({ ...intent, revision }, user, false));
  if (reason) await revise(card, { declined: { [id]: JSON.stringify(reason) } });
}
