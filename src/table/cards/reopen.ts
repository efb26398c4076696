/** An open card outlives a release, whose rules may no longer lead its dice to the same place. */
import { type Card, openCards } from "../../documents/chat-message.ts";
import { loadRuleset, PROFILES } from "../../rules/catalogue.ts";
import type { Row } from "../../rules/engine/account.ts";
import { isSame } from "../../rules/engine/fight.ts";
import type { Play } from "../../rules/engine/play.ts";
import { Replay } from "../../rules/engine/record.ts";
import type { Ruleset } from "../../rules/engine/ruleset.ts";
import { waitingForDie } from "./real-dice.ts";
import { revise } from "./store.ts";

export interface Reopened {
  ruleset: Ruleset;
  replay: Replay;
  /** The play as it stood when the card's question was asked. */
  paused: Play;
}

/** @returns null when the card cannot be finished, which it then says. */
export async function reopen(card: Card): Promise<Reopened | null> {
  const isKnown = PROFILES.some(({ id }) => id === card.system.ruleset);
  const reopened = isKnown ? replayed(await loadRuleset(card.system.ruleset), card) : null;
  if (card.system.stale !== !reopened) await revise(card, { stale: !reopened });
  return reopened;
}

/** Before anyone tries to answer them. A release that puts the rules back lets a card go on. */
export async function checkOpenCards(): Promise<void> {
  for (const card of openCards()) await reopen(card);
}

function replayed(ruleset: Ruleset, { id, system }: Card): Reopened | null {
  try {
    const replay = new Replay(ruleset, system.record);
    const { play, need } = replay.advance();
    const stored = system.lastQuestion;
    const die = need && "die" in need ? waitingForDie(need.die, 0) : undefined;
    const asked = need && "question" in need ? need.question : die;
    const isSameQuestion = asked !== undefined && asked.id === stored?.id && asked.fighter === stored.fighter;
    const isSameStory = isSame(play.rows.map(gistOf), system.rows.map(gistOf));
    return isSameQuestion && isSameStory ? { ruleset, replay, paused: play } : null;
  } catch (error) {
    console.warn(`The card ${id} no longer replays.`, error);
    return null;
  }
}

/** What a row's dice came to. A release may put that in other words. */
function gistOf({ tone, outcome, steps }: Row): unknown {
  const rolled = steps.flatMap(({ sums }) => sums.filter(({ faces }) => faces.length > 0));
  return { tone, isOver: outcome !== null, rolls: rolled.map(({ by, faces, total }) => ({ by, faces, total })) };
}
