/** What the writer does unasked: on taking over, and as the world changes. */
import { isTableWrite, untypedHooks } from "../../compat.ts";
import { isMigration } from "../../data/format.ts";
import { isCard } from "../../documents/chat-message.ts";
import { ledgerOf } from "../../documents/ledger.ts";
import { isFighter } from "../../documents/fighter-actor.ts";
import { setting } from "../../settings.ts";
import { checkOpenCards } from "../cards/reopen.ts";
import { heldAmong, releaseHolds, type Upset } from "../changes/holds.ts";
import { releaseStrandedCards, settleEveryone, settleFighter } from "../changes/upkeep.ts";
import { closeTheRisen } from "../loot/take.ts";
import { bodiesOver, sinkBodiesUnder } from "../map/bodies.ts";
import { useKeptAnswers } from "../post/use-answers.ts";
import { wakePlayOn, watchPlayOn } from "../play-on/watch.ts";
import { endFight, keepUp, noteLeap } from "../rounds/rounds.ts";
import { rememberWorld, watchLateWrites } from "./late-writes.ts";
import { claimIfVacant, isWriter, joinElection } from "./lease.ts";
import { enqueue, noteDeletion, resumeWork } from "./queue.ts";
import { signatureOf } from "./signature.ts";

/** What a token's distance to others hangs on, and which fighter it is. */
const PLACE = ["x", "y", "elevation", "width", "height", "actorId", "actorLink"];
/** What the writer writes to, or inside. */
const WRITTEN = ["Scene", "Token", "Actor", "Item", "ActiveEffect", "ChatMessage", "Combat", "Combatant"];

export async function startWriter(): Promise<void> {
  watchLateWrites(() => follow(keepUpAll));
  watchWorld();
  watchHolds();
  watchPlayOn();
  await joinElection(takeOver);
}

function takeOver(): void {
  rememberWorld();
  resumeWork();
  void enqueue(checkOpenCards);
  void enqueue(releaseStrandedCards);
  void enqueue(settleEveryone);
  void enqueue(closeTheRisen);
  void enqueue(useKeptAnswers);
  void enqueue(() => endFight());
  void enqueue(() => releaseHolds(scenesInPlay()));
  for (const combat of game.combats) void enqueue(() => keepUp(combat));
  wakePlayOn();
}

function follow(work: () => Promise<void>): void {
  if (isWriter()) void enqueue(work);
  else void claimIfVacant().then(() => (isWriter() ? enqueue(work) : null));
}

async function keepUpAll(): Promise<void> {
  for (const combat of game.combats) await keepUp(combat);
}

function watchWorld(): void {
  for (const name of WRITTEN) {
    untypedHooks.on(`delete${name}`, (_document: object, options: object) => {
      if (!isTableWrite(options)) noteDeletion();
    });
  }
  // The table's own updates count too: a new order can give the turn to another fighter without changing its number.
  Hooks.on("updateCombat", (combat, changes, _options, userId) => {
    if ("round" in changes && isWriter()) noteLeap(combat, userId);
    follow(() => keepUp(combat));
  });
  Hooks.on("createCombatant", ({ parent: combat, token }) => {
    if (combat?.started && token?.actorLink) follow(() => keepUp(combat));
  });
  Hooks.on("deleteCombatant", ({ id, parent: combat }) => {
    if (combat && ledgerOf(combat).current === id) follow(() => keepUp(combat));
  });
  Hooks.on("deleteCombat", (combat) => follow(() => endFight(combat)));
  // An answer may be kept just as a GM comes back.
  Hooks.on("updateUser", (_user, { flags }) => void (flags && follow(useKeptAnswers)));
  // A round waits for the card of its last event.
  Hooks.on("updateChatMessage", (message, _changes, options) => {
    if (isCard(message) && !message.system.declarer && !isMigration(options)) follow(keepUpAll);
  });
  Hooks.on("deleteChatMessage", (message) => {
    if (isCard(message) && message.system.status === "open") follow(keepUpAll);
  });
  for (const hook of ["deleteToken", "deleteActor", "deleteScene"] as const)
    Hooks.on(hook, () => follow(releaseStrandedCards));
  for (const hook of ["updateActiveEffect", "deleteActiveEffect"] as const)
    Hooks.on(hook, () => void (setting("looting") !== "[]" && follow(closeTheRisen)));
  Hooks.on("updateToken", (token, changes) => {
    if ("actorId" in changes || "actorLink" in changes) follow(releaseStrandedCards);
    if (("x" in changes || "y" in changes) && bodiesOver(token).length > 0) follow(() => sinkBodiesUnder(token));
  });
  Hooks.on("updateActor", (actor, changes, options, userId) => {
    if (!isFighter(actor) || signatureOf(options, userId) || isMigration(options)) return;
    // A described value can bound a pool, as Body does the Physical track.
    const { pools, form } = actor.system.profile;
    const figures = [...pools, ...(form?.groups.flatMap(({ values }) => values) ?? [])];
    if (figures.some(({ id }) => foundry.utils.hasProperty(changes, `system.${id}`)))
      follow(() => settleFighter(actor.token?.uuid ?? actor.uuid));
  });
}

/** Reading a scene's unlinked tokens builds their actors, so the others are left alone. */
function scenesInPlay(also?: Scene | null): Scene[] {
  const scenes = [also, game.scenes.active, ...game.combats.map(({ scene }) => scene)];
  return [...new Set(scenes)].flatMap((scene) => scene ?? []);
}

function watchHolds(): void {
  const check = (scene: Scene | null | undefined, upset?: Upset) => {
    const scenes = scenesInPlay(scene);
    if (heldAmong(scenes).length > 0) follow(() => releaseHolds(scenes, upset));
  };
  Hooks.on("updateToken", (token, changes) => {
    if (PLACE.some((key) => key in changes)) check(token.parent);
  });
  Hooks.on("deleteToken", (token) => check(token.parent, { left: token.actorLink ? token.actor : null }));
  for (const hook of ["deleteActor", "deleteScene"] as const) Hooks.on(hook, () => check(null));
  // A holder whose health is typed to 0 gets its `down` from the writer, whose own writes therefore count too.
  for (const hook of ["createActiveEffect", "updateActiveEffect", "deleteActiveEffect"]) {
    untypedHooks.on(hook, (effect: ActiveEffect.Implementation, ...rest: unknown[]) => {
      const [options, userId] = rest.slice(-2) as [object, string];
      const [actor, isOurs] = [effect.parent, signatureOf(options, userId) !== undefined];
      // Undo may bring back a hold that cannot last, so that the card which made it can be undone in turn.
      if (isMigration(options) || (isOurs && effect.toEffect()?.by)) return;
      const isGiven = hook === "createActiveEffect" && !isOurs;
      const given = { actor, conditions: isGiven ? effect.toEffects().map(({ id }) => id) : [] };
      check(actor instanceof Actor ? actor.token?.parent : null, { given });
    });
  }
}
