/** Checks what a user declares, and opens its card. */
import type { Audience } from "../../compat.ts";
import { isNewerSource } from "../../data/version.ts";
import { loadRuleset } from "../../rules/catalogue.ts";
import { type Declaration, MAX_TARGETS } from "../../rules/engine/action.ts";
import type { Fight, Fighter } from "../../rules/engine/fight.ts";
import { isFighting, type Ruleset } from "../../rules/engine/ruleset.ts";
import { actionOf, type ActionTask, standingRefusal } from "../../rules/engine/task.ts";
import { type Message, msg } from "../../rules/engine/message.ts";
import { activeProfile } from "../../settings.ts";
import { changeSetOf, openCard } from "./store.ts";
import { runRecord } from "./run.ts";
import { isKeptFromPlayers, isOutOfTurn, locate, locateAll, mayControl } from "../fighters.ts";
import { checkFields, decline, Declined, type IntentOf } from "../writer/intent.ts";
import { snapshot } from "../snapshot.ts";

export async function declareNow(intent: IntentOf<"declare">, sender: User): Promise<void> {
  const ruleset = await loadRuleset(activeProfile().id);
  const declarations = intent.declarations.map((declaration) => withKnownOptions(ruleset, declaration));
  // Foundry keeps a player from moving while the game is paused, and the relay must not undo that.
  if (game.paused && !sender.isGM) decline("paused");
  await declareActions({ ...intent, declarations }, sender);
}

/** A macro may give every action the same options, so one that only other actions take is dropped and not refused. */
export function withKnownOptions(ruleset: Ruleset, declaration: Declaration): Declaration {
  const known = new Set(ruleset.actions.flatMap(({ options }) => options.map(({ id }) => id)));
  const given = Object.entries(declaration.options);
  for (const [option] of given) if (!known.has(option)) decline("unknownOption", { option });
  const own = actionOf(ruleset, declaration.do)?.options.map(({ id }) => id) ?? [];
  return { ...declaration, options: Object.fromEntries(given.filter(([option]) => own.includes(option))) };
}

export async function declareActions(
  { card, declarations: sent, audience }: IntentOf<"declare">,
  sender: User,
  prose = "",
): Promise<void> {
  const declarations = sender.isGM ? sent : sent.map(fromItsToken);
  const actors = [...new Set(declarations.map(({ by }) => by))];
  if (actors.length > MAX_TARGETS) decline("tooManyAttackers", { max: MAX_TARGETS });
  const ruleset = await loadRuleset(activeProfile().id);
  checkRights(ruleset, declarations, sender);

  // What lies on the ground is of no concern to an attack.
  const finders = declarations.flatMap(({ by, at }) => (at.length === 0 ? by : []));
  const fight = snapshot(ruleset.profile, namedIn(declarations), { neighbours: true, attackers: actors, finders });
  const refusals = declarations.map((declaration) => refusalFor(ruleset, fight, declaration));
  // In a group attack, those who can act do, and the card gives the others' reasons.
  if (refusals[0] && refusals.every(Boolean)) throw new Declined(refusals[0]);

  const tasks = declarations.map((declaration) => taskOf(ruleset, fight, declaration, declarations.length > 1));
  const result = await runRecord(ruleset, { fight, tasks, answers: [] }, fight);
  const alias = actors.length > 1 ? game.i18n.localize("DH.Card.group") : undefined;
  const changeSet = changeSetOf(fight, result);
  const locked = changeSet.moves.find(({ fighter }) => mayControl(sender, fighter) && locate(fighter)?.token?.locked);
  if (locked && !sender.isGM) decline("lockedToken", { name: { fighter: locked.fighter } });
  await openCard(ruleset, result, changeSet, { id: card, declarer: sender, audience: withGms(audience), alias, prose });
}

function namedIn(declarations: Declaration[]): string[] {
  return [...new Set(declarations.flatMap(({ by, at }) => [by, ...at]))];
}

/** What this user may declare at all, whatever the rules then say. */
export function checkRights(ruleset: Ruleset, declarations: Declaration[], sender: User): void {
  if (!declarations.every(({ by }) => mayControl(sender, by))) decline("notOwner");
  if (!declarations.every(({ by, at }) => at.every((id) => mayName(sender, id, by))))
    throw new Declined(msg("Refusal.fighterGone"));
  const mismatch = mismatchAmong(namedIn(declarations));
  if (mismatch) throw new Declined(mismatch);
  if (!sender.isGM && declarations.some((one) => one.override || actionOf(ruleset, one.do)?.gmOnly)) decline("gmOnly");
}

/** A fighter with no token is within reach of all. A character that stands on its target's scene acts from there. */
function fromItsToken(declaration: Declaration): Declaration {
  const [by, target] = [locate(declaration.by), locate(declaration.at[0] ?? "")];
  const token = by?.token ?? target?.token?.parent?.tokens.find(({ actor }) => actor === by?.actor);
  return { ...declaration, by: token?.uuid ?? declaration.by };
}

/** Every GM reads a card, and its header says so. */
export function withGms({ whisper, blind }: Audience): Audience {
  const gms = game.users.filter(({ isGM }) => isGM).map(({ id }) => id);
  return { whisper: whisper.length > 0 || blind ? [...new Set([...whisper, ...gms])] : [], blind };
}

/** A player cannot pick out a hidden token, or an actor that is not in their sidebar, unless it has a hold on their own. */
function mayName(user: User, id: string, by: string): boolean {
  const target = locate(id);
  if (!target || mayControl(user, id)) return true;
  const { actor, token } = target;
  const isShown = token ? !token.hidden : actor.testUserPermission(user, "LIMITED") || !isKeptFromPlayers(target);
  const isTied = (one: string, other: string) =>
    locate(one)
      ?.actor.toFighter(one, "")
      .effects.some((effect) => effect.by === other) ?? false;
  return isShown || isTied(by, id) || isTied(id, by);
}

function taskOf(ruleset: Ruleset, fight: Fight, declaration: Declaration, isGroup: boolean): ActionTask {
  const action = actionOf(ruleset, declaration.do);
  const outOfTurn = !action?.gmOnly && isOutOfTurn(declaration.by, declaration.at);
  // A group that sets upon someone who has already fallen means to finish them.
  const isStanding = (target: Fighter) => declaration.at.includes(target.id) && isFighting(ruleset, target);
  const together = isGroup && action?.group === "attack" && fight.fighters.some(isStanding);
  return { kind: "action", declaration, ...(outOfTurn && { outOfTurn }), ...(together && { together }) };
}

/** Why these fighters cannot take part in one action, whatever it is. */
export function mismatchAmong(ids: readonly string[]): Message | null {
  const fighters = locateAll([...new Set(ids)]);
  const newer = fighters.find(({ actor }) => isNewerSource(actor._source.system));
  if (newer) return msg("Data.newerDocument", { name: newer.name });
  const active = activeProfile();
  const stranger = fighters.find(({ actor }) => actor.system.profile !== active);
  if (stranger) {
    const [theirs, ours] = [stranger.actor.system.profile, active].map((profile) => msg(`${profile.words}.name`));
    return msg("Table.otherRuleset", { name: stranger.name, theirs: theirs ?? "", ours: ours ?? "" });
  }
  return new Set(fighters.map(({ actor }) => actor)).size < fighters.length ? msg("Table.sameActor") : null;
}

export function refusalFor(ruleset: Ruleset, fight: Fight, declaration: Declaration): Message | null {
  const action = actionOf(ruleset, declaration.do);
  const refusal = standingRefusal(ruleset, fight, declaration);
  if (refusal) return refusal.reason;
  checkFields(action?.fields(fight, declaration) ?? [], declaration.options);
  return null;
}
