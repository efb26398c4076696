/** The GM's side of the table: one queue, in which every intent and every tick of the tracker takes its turn. */
import { causeOf } from "../../rules/engine/errors.ts";
import { msg } from "../../rules/engine/message.ts";
import { isStored, openJournal, recover } from "../changes/journal.ts";
import { settleFighter } from "../changes/upkeep.ts";
import { upgradeWorld } from "../migration/upgrade.ts";
import { notifier } from "../notifier.ts";
import { type Request, serverTime } from "./channel.ts";
import { handle, type Outcome } from "./handlers.ts";
import { decline, Declined, type Reply, UNFINISHED } from "./intent.ts";
import { isSpoilt, repairWorld } from "./late-writes.ts";
import { assertWriter, claimIfVacant, isWriter } from "./lease.ts";
import { causeFor, fateOf, job } from "./signature.ts";

const REMEMBERED_INTENTS = 200;

let queue: Promise<unknown> = Promise.resolve();
/** The newest change set may have been stored, and only partly applied. */
let interrupted = false;
/** A user has deleted something since the work in hand began. */
let sawDeletion = false;
/** An intent that is sent again gets the reply of the first. */
const replies = new Map<string, Promise<Reply | null>>();

/** Settles once everything queued so far is done. */
export async function idle(): Promise<void> {
  for (let last; last !== queue;) await (last = queue);
}

/** This tab has become the writer, and finishes what the last one began before anything else. */
export function resumeWork(): void {
  interrupted = true;
}

/** Foundry refuses a write to what has just been deleted. Work that fails after this is done again without it. */
export function noteDeletion(): void {
  sawDeletion = true;
}

/** @returns null when this tab is not the writer, and so leaves the reply to the one that is. */
export async function receive(request: Request, sender: User): Promise<Reply | null> {
  // A second attempt means that the writer has not answered the first.
  if (request.attempt > 0) await claimIfVacant();
  if (!isWriter()) return null;
  const cause = causeFor(sender, request.id);
  const reply = replies.get(cause) ?? enqueue(() => carryOut(request, sender, cause), cause);
  replies.set(cause, reply);
  for (const old of replies.keys()) if (replies.size > REMEMBERED_INTENTS) replies.delete(old);
  if ((await reply) === null) replies.delete(cause);
  return isWriter() ? reply : null;
}

function carryOut({ attempt, expires, intent }: Request, sender: User, cause: string): Outcome {
  const isRepeat = attempt > 0 || fateOf(cause) !== undefined;
  if (isRepeat && isStored(cause)) return handle(intent, sender, true);
  job.cause = cause;
  job.check = () => {
    assertSound();
    const fate = fateOf(cause);
    if (fate === "withdrawn" || (fate !== "begun" && serverTime() > expires)) decline("noReply");
  };
  job.check();
  return handle(intent, sender, false);
}

/** Work that a late write may have misled is dropped, and done again once the world has been repaired. */
function assertSound(): void {
  if (isSpoilt()) throw new Error("A late write has yet to be repaired");
}

/** @param work must be safe to run again after a part of it. */
export function enqueue(work: () => Outcome, cause = ""): Promise<Reply | null> {
  const done = queue.then(async (): Promise<Reply | null> => {
    await pendingMessages();
    while (isWriter()) {
      sawDeletion = false;
      try {
        await putInOrder();
        const notice = (await work()) ?? undefined;
        // If its last write came too late, the next writer takes that back and does the work again.
        assertWriter();
        return { done: true, notice };
      } catch (error) {
        if (mayComeOfDeletion(error)) interrupted = true;
        else if (isWriter() && !isSpoilt()) return await replyTo(error, cause);
      }
    }
    return null;
  });
  queue = done;
  return done;
}

function mayComeOfDeletion(error: unknown): boolean {
  return sawDeletion && !(error instanceof Declined);
}

function endJob(): void {
  Object.assign(job, { cause: "", check: assertSound });
}

async function putInOrder(): Promise<void> {
  endJob();
  interrupted ||= isSpoilt();
  for (const id of await repairWorld()) void enqueue(() => settleFighter(id));
  await openJournal();
  await upgradeWorld();
  if (!interrupted) return;
  await recover().catch((error: unknown) => {
    assertWriter();
    assertSound();
    if (mayComeOfDeletion(error)) throw error;
    notifier.fail(error);
  });
  interrupted = false;
}

async function replyTo(error: unknown, cause: string): Promise<Reply> {
  if (error instanceof Declined) return { done: false, notice: error.reason };
  endJob();
  notifier.fail(error);
  interrupted = await recover().then(
    () => false,
    () => true,
  );
  if (cause && isStored(cause)) return interrupted ? UNFINISHED : { done: true };
  return { done: false, notice: msg("Table.failed", { cause: causeOf(error) }) };
}

/** Lets a tab that was busy read what has reached it, such as the loss of its lease. Timers are slowed in hidden tabs. */
function pendingMessages(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}
