/** The end of a combat is played once the combat is deleted, so a note of it must outlive a reload in between. */
import { changeSetting, setting } from "../settings.ts";
import { ledgerOf, profileOfCombat } from "./ledger.ts";

export interface Ending {
  combat: string;
  ruleset: string;
  round: number;
  /** That of its last event. */
  stamp: number;
  fighters: string[];
  /** Those whom its tracker did not show to players. */
  unlisted: string[];
}

/** @returns undefined for a combat that never began, or had nobody in it. */
export function endingOf(combat: Combat): Ending | undefined {
  const { round, stamp, linked } = ledgerOf(combat);
  if (round === 0 || combat.turns.length + linked.length === 0) return undefined;
  const idsOf = (combatants: Combatant[]) =>
    combatants.flatMap(({ tokenId, token, actor }) => (tokenId ? token : actor)?.uuid ?? []);
  const hasLeft = (uuid: string) => !combat.turns.some(({ actor }) => actor?.uuid === uuid);
  const isPlayers = (uuid: string) => (foundry.utils.fromUuidSync(uuid as never) as Actor | null)?.hasPlayerOwner;
  return {
    combat: String(combat.id),
    ruleset: profileOfCombat(combat).id,
    round,
    stamp,
    fighters: [...idsOf(combat.turns), ...linked],
    unlisted: [
      ...idsOf(combat.turns.filter(({ hidden }) => hidden)),
      ...linked.filter((one) => hasLeft(one) && !isPlayers(one)),
    ],
  };
}

export function notedEndings(): Ending[] {
  return JSON.parse(setting("endings")) as Ending[];
}

/** An assistant who may not change settings leaves no note, and relies on the writer seeing the deletion. */
export async function noteEnding(combat: Combat): Promise<void> {
  const ending = endingOf(combat);
  if (ending && game.user.can("SETTINGS_MODIFY")) await keep([...othersThan(ending), ending]);
}

export async function dropEnding(ending: Ending, options: object): Promise<void> {
  const others = othersThan(ending);
  if (others.length < notedEndings().length) await keep(others, options);
}

function othersThan({ combat }: Ending): Ending[] {
  return notedEndings().filter((ending) => ending.combat !== combat);
}

function keep(endings: Ending[], options = {}): Promise<void> {
  return changeSetting("endings", JSON.stringify(endings), options);
}
