/** What every client does when a card is written: throws its dice, shows what came of them, and calls the hooks. */
import { untypedHooks } from "../../compat.ts";
import { isMigration } from "../../data/format.ts";
import { FORMAT } from "../../data/version.ts";
import { type Card, isCard, openCards } from "../../documents/chat-message.ts";
import { SYSTEM_ID } from "../../paths.ts";
import { profileOf } from "../../rules/catalogue.ts";
import type { Change } from "../../rules/engine/changes.ts";
import { locate, locateAll } from "../../table/fighters.ts";
import { current, fightersChangedBy } from "../../table/changes/parties.ts";
import { isVoid } from "../../table/writer/signature.ts";
import { refreshPrompt, showResult } from "../question/prompt.ts";
import { type Viewer, viewerOf } from "../reader.ts";
import { translate, signed } from "../translate.ts";
import { cardPresenter, redrawCards } from "./card.ts";
import { takeOverThrows, throwDice } from "./dice-so-nice.ts";
import { popUp, redrawInLog } from "./log.ts";
import { seesChanges } from "./origins.ts";
import { holdUntil, storedTelling, type Telling } from "./telling.ts";

const HARM = "#ff6a5a";
const RELIEF = "#7fdc98";

/** A card is stored before it is applied; each of these waits for its last change set to reach the actors, to call these hooks. */
const pending = new Map<Card, string[]>();
/** The open cards as this client last saw them. */
const lastSeen = new Map<string, { telling: Telling; rolls: number }>();

export function followCards(): void {
  takeOverThrows();
  for (const card of openCards()) remember(card);
  Hooks.on("createChatMessage", (message, options, userId) => {
    if (isPlayable(message) && !isVoid(options, userId)) void follow(message, true);
  });
  Hooks.on("updateChatMessage", (message, changes, options, userId) => {
    if (!isPlayable(message) || !changes.system || isMigration(options)) return;
    if (isVoid(options, userId)) remember(message);
    else if (foundry.utils.hasProperty(changes, "system.stamp")) return void follow(message, false);
    redrawCards((card) => card === message);
  });
  for (const hook of ["updateActor", "deleteToken", "deleteActor"] as const) Hooks.on(hook, announceApplied);

  // Each of these can change who must answer, or who may be named.
  for (const hook of ["deleteChatMessage", "userConnected", "updateUser"] as const) Hooks.on(hook, refreshPrompt);
  // The answers that a user has kept are in their flags.
  Hooks.on(
    "updateUser",
    ({ isSelf }, { flags }) => void (isSelf && flags && redrawCards(({ id }) => lastSeen.has(id))),
  );
  for (const hook of ["updateActor", "updateToken"]) {
    untypedHooks.on(hook, (_document: unknown, changes: object) => {
      if (Object.keys(changes).some((key) => /ownership|hidden/.test(key))) redrawCards(({ id }) => lastSeen.has(id));
    });
  }
  refreshPrompt();
}

function isPlayable(message: ChatMessage): message is Card {
  return isCard(message) && message.system.format <= FORMAT;
}

function remember(card: Card): void {
  if (card.system.status === "open") lastSeen.set(card.id, { telling: storedTelling(card), rolls: card.rolls.length });
  else lastSeen.delete(card.id);
}

async function follow(card: Card, isNew: boolean): Promise<void> {
  const { revision, changeSets, status } = card.system;
  const before = lastSeen.get(card.id);
  remember(card);
  const amends = changeSets.at(-1)?.amends;
  const landed = throwDice(card, card.rolls.slice(isNew || amends ? 0 : (before?.rolls ?? card.rolls.length)));
  const shown = landed && holdUntil(landed, card, before?.telling);
  // Modules hear of the action as soon as it is applied; only what people see waits for the dice.
  const ends = status !== "open" && (!amends || before);
  const hooks = [...(amends ? ["amend"] : []), ...(ends ? [card.system.stands ? "action" : "undo"] : [])];
  if (hooks.length > 0) pending.set(card, hooks);
  announceApplied();
  if (shown) {
    refreshPrompt();
    await shown;
  }

  const isDiscreet = amends && !seesChanges(game.user.isGM);
  if (!isDiscreet) float(card, changeSets.at(-1)?.changes ?? []);
  if (before) showResult(card, before.telling);
  else refreshPrompt();
  // Foundry has just drawn and announced a new card.
  if (isNew && !shown) return;
  await redrawInLog([card]);
  const isLatest = game.messages.has(card.id) && card.system.revision === revision;
  if (isLatest && !isDiscreet && card.visible && (card.isContentVisible || cardPresenter.concerns(card))) popUp(card);
}

function announceApplied(): void {
  for (const [card, hooks] of pending) {
    const changeSet = card.system.changeSets.at(-1);
    if (
      changeSet &&
      locateAll(fightersChangedBy(current(changeSet))).some(({ actor }) => actor.system.applied !== changeSet.stamp)
    )
      continue;
    pending.delete(card);
    for (const hook of hooks) untypedHooks.callAll(`${SYSTEM_ID}.${hook}`, card);
  }
}

function withholdsFigure(card: Card, viewer: Viewer): boolean {
  const sentences = card.system.rows.flatMap(({ outcome, notes }) => [...notes, ...(outcome ? [outcome] : [])]);
  return sentences.some((words) => translate(words, viewer) !== translate(words, { ...viewer, knows: () => true }));
}

function float(card: Card, changes: Change[]): void {
  const { pools } = profileOf(card.system.ruleset);
  const viewer = viewerOf(card.system.cast);
  for (const change of changes) {
    // A pool without a maximum, such as lost AC, is not health, unless it is the one on the token's bar.
    const pool = pools.find(
      ({ id, max }, index) => change.kind === "pool" && id === change.key && (index === 0 || max),
    );
    const fighter = locate(change.fighter);
    const token = fighter?.token?.object;
    if (change.kind !== "pool" || !pool || !token?.visible || !(card.isContentVisible || fighter?.actor.isOwner))
      continue;
    const difference = change.to - change.from;
    const isHarm = difference > 0 === Boolean(pool.harm);
    // Healing, a fall to 0 and a share of the maximum would each tell how much health an enemy has.
    if (!viewer.knows(change.fighter) && (!isHarm || change.to === 0 || withholdsFigure(card, viewer))) continue;
    void canvas.interface?.createScrollingText(token.center, signed(difference), {
      anchor: CONST.TEXT_ANCHOR_POINTS.TOP,
      fontSize: 36,
      fill: isHarm ? HARM : RELIEF,
      stroke: 0x000000,
      strokeThickness: 4,
      jitter: 0.25,
    });
  }
}
