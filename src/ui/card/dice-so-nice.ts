/**
 * By itself, Dice So Nice throws all of a message's dice as its author's, and a card's author is the GM.
 * So it is told to leave cards alone, and is handed each Roll with the user whose fighter made it.
 */
import { untypedHooks } from "../../compat.ts";
import type { FightRollOptions } from "../../dice/rolls.ts";
import { type Card, findCard } from "../../documents/chat-message.ts";
import { locate, type Located, playersOf, speakerOf } from "../../table/fighters.ts";

/** Dice may never land: the module keeps them for later in a hidden tab. */
const LONGEST_THROW_MS = 5000;

interface Dice3d {
  showForRoll(
    roll: Roll,
    user: User,
    synchronize: boolean,
    users: null,
    blind: boolean,
    messageId: string,
    speaker: object | null,
  ): Promise<boolean>;
}

export function takeOverThrows(): void {
  // Version 6 asks through the first hook, and version 5 through the second.
  for (const hook of ["diceSoNiceMessagePreProcess", "diceSoNiceMessageProcessed"]) {
    untypedHooks.on(hook, (id: string, interception: { willTrigger3DRoll: boolean }) => {
      if (findCard(id)) interception.willTrigger3DRoll = false;
    });
  }
}

/** @returns when the dice have landed, or null when there is nothing to wait for. It never rejects. */
export function throwDice(card: Card, added: readonly Roll[]): Promise<unknown> | null {
  const rolls = added.filter(({ options }) => !(options as Partial<FightRollOptions>).quiet);
  const { dice3d } = game as { dice3d?: Dice3d };
  if (!dice3d || rolls.length === 0 || !card.isContentVisible || isSkipped(card)) return null;
  const throws = rolls.map(async (roll) => {
    const fighter = locate((roll.options as Partial<FightRollOptions>).fighter ?? "");
    const speaker = fighter ? speakerOf(fighter) : null;
    return await dice3d.showForRoll(roll, throwerOf(card, fighter), false, null, false, card.id, speaker);
  });
  const landed = Promise.all(throws).catch(console.error);
  // Someone who is looking elsewhere must hear their question now.
  if (document.hidden) return null;
  return Promise.race([landed, new Promise((resolve) => setTimeout(resolve, LONGEST_THROW_MS))]);
}

function isSkipped(card: Card): boolean {
  const settings = game.settings as unknown as { settings: Map<string, unknown>; get(...key: string[]): unknown };
  const key = ["dice-so-nice", "disabledForInitiative"];
  return Boolean(card.flags.core?.initiativeRoll && settings.settings.has(key.join(".")) && settings.get(...key));
}

function throwerOf(card: Card, fighter: Located | undefined): User {
  const players = fighter ? playersOf(fighter.id) : [];
  return (
    players.find(({ character }) => character?.id === fighter?.actor.id) ??
    players.find(({ id }) => id === card.system.declarer) ??
    players.find(({ active }) => active) ??
    players[0] ??
    card.author ??
    game.user
  );
}
