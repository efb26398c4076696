/**
 * Foundry cannot refuse a write that has been overtaken. So the writer signs each of its own, and since the server puts
 * writes and signals in one order, every client can tell one that came too late.
 */
import { untypedHooks } from "../../compat.ts";
import { SYSTEM_ID } from "../../paths.ts";
import { setting } from "../../settings.ts";
import { emit, listen, roundTrip } from "./channel.ts";
import { assertWriter } from "./lease.ts";

export interface Signature {
  tab: string;
  /** The intent that the write serves, if any. */
  cause: string;
  /** It only puts back what a late write spoilt. */
  repair?: boolean;
}

/** What the writer is doing. `check` throws when it must not go on. */
export const job = { cause: "", check: (): void => undefined };

/** By cause, whichever came first: the first write, or the sender's giving up. */
const fates = new Map<string, "begun" | "withdrawn">();

/** The options of every write that the writer makes. It throws when this tab may no longer write. */
export function signed(repair?: boolean): object {
  assertWriter();
  if (!repair) job.check();
  return { [SYSTEM_ID]: { tab: setting("writer"), cause: job.cause, repair } satisfies Signature };
}

/** For Foundry's own steps of the tracker, which take no options. */
export async function signingTracker(step: () => Promise<unknown>): Promise<void> {
  const signature = signed();
  const hook = untypedHooks.on("preUpdateCombat", (_combat: Combat, _changes: object, options: object) => {
    Object.assign(options, signature);
  });
  await step().finally(() => untypedHooks.off("preUpdateCombat", hook));
}

export function signatureOf(options: object, userId: string): Signature | undefined {
  return game.users.get(userId)?.isGM ? (options as Record<string, Signature | undefined>)[SYSTEM_ID] : undefined;
}

/** Its writer had lost the lease, or its sender had been told that it failed. Ask as the write arrives. */
export function isLate(options: object, userId: string): boolean {
  const signature = signatureOf(options, userId);
  return signature !== undefined && (signature.tab !== setting("writer") || fateOf(signature.cause) === "withdrawn");
}

/** A late write, or its repair: nothing has happened in the game. */
export function isVoid(options: object, userId: string): boolean {
  return isLate(options, userId) || signatureOf(options, userId)?.repair === true;
}

/** With its sender, so that nobody can withdraw or forestall another's intent. */
export function causeFor(sender: User, id: unknown): string {
  return `${sender.id}.${String(id).slice(0, 16)}`;
}

export function fateOf(cause: string) {
  return fates.get(cause);
}

function seal(cause: string | undefined, fate: "begun" | "withdrawn"): void {
  if (cause && !fates.has(cause)) fates.set(cause, fate);
}

export function followFates(): void {
  listen((signal, sender) => {
    if (signal.type === "withdrawn") seal(causeFor(sender, signal.id), "withdrawn");
  });
  for (const hook of ["createChatMessage", "updateChatMessage", "updateCombat", "createSetting", "updateSetting"]) {
    untypedHooks.on(hook, (...args: unknown[]) => {
      const [options, userId] = args.slice(-2) as [object, string];
      if (!isLate(options, userId)) seal(signatureOf(options, userId)?.cause, "begun");
    });
  }
}

/** @returns false when it is too late: the intent has been begun. */
export async function withdraw(id: string): Promise<boolean> {
  const cause = causeFor(game.user, id);
  emit({ type: "withdrawn", id });
  await roundTrip();
  seal(cause, "withdrawn");
  return fateOf(cause) === "withdrawn";
}
