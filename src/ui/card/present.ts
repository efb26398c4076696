/** A card stores its choices as they were. Each client works out what they are now, so that no card is written again. */
import type { Waiting } from "../../data/card.ts";
import { type Card, openCards } from "../../documents/chat-message.ts";
import { loadRuleset } from "../../rules/catalogue.ts";
import type { FieldValues } from "../../rules/engine/field.ts";
import { isSame } from "../../rules/engine/fight.ts";
import { Replay } from "../../rules/engine/record.ts";
import type { Ruleset } from "../../rules/engine/ruleset.ts";
import { presentOf } from "../../table/cards/answer.ts";
import { mayAnswer } from "../../table/cards/asked.ts";
import { waitingOn } from "../../table/cards/run.ts";
import { asOfItsRound } from "../../table/rounds/late.ts";

type Options = Waiting["options"];

const latest = new WeakMap<Card, { revision: number; options: Options }>();

export function presentOptions(card: Card, { options }: Waiting): Options {
  const known = latest.get(card);
  return known?.revision === card.system.revision ? known.options : options;
}

/** @returns the cards whose choices have changed for this user. */
export async function refreshOptions(): Promise<Card[]> {
  const changed: Card[] = [];
  for (const card of openCards().filter(isForUser)) {
    const ruleset = await loadRuleset(card.system.ruleset);
    const { waiting, revision } = card.system;
    const options = waiting && optionsNow(ruleset, card, waiting);
    if (!options || isSame(options, presentOptions(card, waiting))) continue;
    latest.set(card, { revision, options });
    changed.push(card);
  }
  return changed;
}

/** The choices as they are now, with the odds that these values of the question's fields would give. */
export async function optionsWith(card: Card, fields: FieldValues): Promise<Options> {
  const ruleset = await loadRuleset(card.system.ruleset);
  const { waiting } = card.system;
  return (waiting && optionsNow(ruleset, card, waiting, fields)) ?? [];
}

function isForUser({ system }: Card): boolean {
  const { waiting } = system;
  return waiting !== null && mayAnswer(game.user, waiting);
}

function optionsNow(ruleset: Ruleset, card: Card, waiting: Waiting, fields?: FieldValues): Options | undefined {
  try {
    const replay = new Replay(ruleset, card.system.record);
    const paused = replay.advance().play.fight;
    const present = asOfItsRound(card, presentOf(ruleset, replay.record), paused);
    if (!fields && isSame(present, paused)) return waiting.options;
    replay.add({ present });
    const { rebuilt } = replay.advance().play;
    return rebuilt?.id === waiting.id ? waitingOn(rebuilt, waiting.veiledFrom, fields).options : undefined;
  } catch {
    // The writer finds out too that the card no longer replays, and marks it.
    return undefined;
  }
}
