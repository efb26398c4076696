/** Every client's side of the table: sends intents to the writer, and says what came of them. */
import { currentAudience, untypedHooks, writingGM } from "../compat.ts";
import { isNewerWorld } from "../data/format.ts";
import type { Card } from "../documents/chat-message.ts";
import type { CombatTable } from "../documents/combat.ts";
import { ledgerOf } from "../documents/ledger.ts";
import { SYSTEM_ID } from "../paths.ts";
import { loadRuleset } from "../rules/catalogue.ts";
import type { Declaration } from "../rules/engine/action.ts";
import type { FieldValues } from "../rules/engine/field.ts";
import { clone } from "../rules/engine/fight.ts";
import type { InterventionTask } from "../rules/engine/intervention.ts";
import { msg } from "../rules/engine/message.ts";
import { activeProfile, setting } from "../settings.ts";
import { emit, listen, pause, type Request, serverTime } from "./writer/channel.ts";
import { guardWritersFields } from "./writer/guard.ts";
import { type Intent, type Reply, UNFINISHED } from "./writer/intent.ts";
import { isWriter } from "./writer/lease.ts";
import { combatOf } from "./fighters.ts";
import { type Notifier, notifier } from "./notifier.ts";
import { isLastOfPass } from "./rounds/progress.ts";
import { followFates, withdraw } from "./writer/signature.ts";

const RETRY_MS = 2000;
const MAX_ATTEMPTS = 10;
/** Shorter than its sender's patience. */
const LIFETIME_MS = RETRY_MS * (MAX_ATTEMPTS - 1) + RETRY_MS / 2;

const awaited = new Map<string, (reply: Reply) => void>();

/** Players never load the writer's side. */
let writer: Promise<{ receive(request: Request, sender: User): Promise<Reply | null> }> | undefined;

async function toWriter(request: Request, sender: User): Promise<Reply | null> {
  return game.user.isGM ? (await (writer ??= import("./writer/queue.ts"))).receive(request, sender) : null;
}

export async function joinTable(tableNotifier: Notifier): Promise<void> {
  Object.assign(notifier, tableNotifier);
  followFates();
  guardWritersFields();
  listen((signal, sender) => {
    // A writer that has lost the lease may answer before it learns so.
    if (signal.type === "reply" && sender.isGM && signal.tab === setting("writer"))
      awaited.get(signal.id)?.(signal.reply);
    if (signal.type !== "intent") return;
    void toWriter(signal, sender).then((reply) => {
      if (reply) emit({ type: "reply", id: signal.id, tab: setting("writer"), reply });
    });
  });
  if (!game.user.isGM) return;
  warnUnlessWritten();
  Hooks.on("userConnected", (user) => void (user.isGM && warnUnlessWritten()));
  if (!isNewerWorld()) await (await import("./writer/watch.ts")).startWriter();
}

/** A key below `DH.Table.`. */
function whyNoWriter(): string {
  return game.users.activeGM ? "noPermission" : "noGm";
}

function warnUnlessWritten(): void {
  if (!writingGM()) notifier.tell(msg("Table.noPermission"));
}

/**
 * Sends an intent until the writer replies, which carries it over a GM's reload. The writer acts on it once, and never
 * after its sender has been told that it failed.
 */
export async function request(intent: Intent): Promise<Reply> {
  const refused = (key: string): Reply => ({ done: false, notice: msg(`Table.${key}`) });
  if (isNewerWorld()) return refused("newerWorld");
  if (!writingGM()) return refused(whyNoWriter());

  const id = foundry.utils.randomID();
  const expires = serverTime() + LIFETIME_MS;
  const reply = new Promise<Reply>((resolve) => awaited.set(id, resolve));
  try {
    for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
      const sent = { id, attempt, expires, intent: clone(intent) };
      if (!isWriter()) emit({ type: "intent", ...sent });
      void toWriter(sent, game.user).then((own) => own && awaited.get(id)?.(own));
      const heard = await Promise.race([reply, pause(RETRY_MS)]);
      if (heard) return heard;
    }
    const withdrawn = await withdraw(id);
    const outcome = withdrawn ? refused(writingGM() ? "noReply" : whyNoWriter()) : UNFINISHED;
    return await Promise.race([reply, Promise.resolve(outcome)]);
  } finally {
    awaited.delete(id);
  }
}

/** `request`, with its notice told to the user. */
export async function send(intent: Intent): Promise<boolean> {
  return tell(await request(intent));
}

/** @param targets those whom the user has just named. */
function tell({ done, notice }: Reply, targets: string[] = []): boolean {
  if (notice) notifier.tell(notice, targets);
  return done;
}

/** @returns the id of the card, or null when the action was refused. */
export async function openAction(declarations: Declaration[]): Promise<string | null> {
  if (!untypedHooks.call(`${SYSTEM_ID}.preAction`, declarations)) return null;
  const card = foundry.utils.randomID();
  const reply = await request({ kind: "declare", card, declarations, audience: currentAudience() });
  if (reply.notice?.key === "Table.noGm" && combatOf(declarations.map(({ by }) => by)))
    reply.notice = msg("Plan.instead", { reason: reply.notice });
  const targets = declarations.flatMap(({ at }) => at);
  return tell(reply, targets) ? card : null;
}

/** @returns the id of the card, or null when it was refused. */
export async function intervene(task: Omit<InterventionTask, "kind">): Promise<string | null> {
  const card = foundry.utils.randomID();
  return (await send({ ...task, kind: "intervene", card, audience: currentAudience() })) ? card : null;
}

export async function declare(declarations: Declaration[]): Promise<boolean> {
  return (await openAction(declarations)) !== null;
}

/**
 * With no GM to take it, it is kept for the next one.
 * @returns whether the card has gone on.
 * @param revision the state of the card that the user was looking at.
 * @param fields the values of the question's fields, when it has any.
 */
export async function answer(
  card: Card,
  option: string,
  revision = card.system.revision,
  fields?: FieldValues,
): Promise<boolean> {
  const intent = clone({ kind: "answer", card: card.id, revision, option, fields } as const);
  const keep = async () => (await import("./post/kept-answers.ts")).keepAnswer(intent);
  if (!writingGM() && !isNewerWorld()) return tell({ done: false, notice: await keep() });

  // It is kept as soon as the GM leaves, since its sender may leave too. If it also gets through, it counts once.
  let isKept = false as boolean;
  const hook = Hooks.on("userConnected", () => {
    if (!writingGM() && !isKept) void keep().then((refusal) => (isKept = !refusal));
  });
  const reply = await request(intent).finally(() => Hooks.off("userConnected", hook));
  return isKept ? reply.done : tell(reply);
}

/** @param faces left out to roll again. */
export function amend(card: Card, die: string, nth: number, faces?: number | number[]): Promise<boolean> {
  // On its way to the writer, what is no number would become the null that rolls a die again.
  const sent = Array.isArray(faces) ? faces.map((face) => (Number.isFinite(face) ? face : String(face))) : faces;
  return send({ kind: "amend", card: card.id, revision: card.system.revision, die, nth, faces: sent as number[] });
}

export function takeBack(card: Card, kind: "cancel" | "undo"): Promise<boolean> {
  return send({ kind, card: card.id });
}

export function passRound(fighters: string[]): Promise<boolean> {
  return send({ kind: "passRound", card: foundry.utils.randomID(), fighters });
}

export function waitUntilAfter(combat: Combat, after: string): Promise<boolean> {
  return send({ kind: "wait", combat: String(combat.id), combatant: String(combat.combatant?.id), after });
}

export const combatTable: CombatTable = {
  async rollInitiative(combat, combatants) {
    await send({ kind: "initiative", card: foundry.utils.randomID(), combat: String(combat.id), combatants });
  },
  async endsPass(combat) {
    const { passCost } = await loadRuleset(activeProfile().id);
    if (passCost === undefined || !combat.started || !isLastOfPass(combat)) return false;
    await send({ kind: "endPass", combat: String(combat.id), round: combat.round, pass: ledgerOf(combat).pass });
    return true;
  },
};
