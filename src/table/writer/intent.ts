/** What a client may ask of the GM's client. It says what is wanted, never what to write. */
import { type Field, type FieldValues, misfitAmong } from "../../rules/engine/field.ts";
import { type MessageValue, type Message, msg } from "../../rules/engine/message.ts";
import type { Intent } from "./shapes.ts";

export type { Intent };
export type IntentOf<Kind> = Intent & { kind: Kind };

export interface Reply {
  done: boolean;
  /** Why not, or what the sender should know all the same. */
  notice?: Message;
}

/** What has been stored will be applied, so it is never reported as failed. */
export const UNFINISHED: Reply = { done: true, notice: msg("Table.unfinished") };

/** Thrown to turn an intent down before anything is written. */
export class Declined extends Error {
  constructor(readonly reason: Message) {
    super(reason.key);
  }
}

export function decline(key: string, data?: Record<string, MessageValue>): never {
  throw new Declined(msg(`Table.${key}`, data));
}

/** Does the work. @returns why it was declined, if it was. */
export async function reasonAgainst(work: () => unknown): Promise<Message | undefined> {
  try {
    await work();
    return undefined;
  } catch (error) {
    if (error instanceof Declined) return error.reason;
    throw error;
  }
}

/** Turns down a value that its field does not accept, among an action's options or with an answer. */
export function checkFields(fields: readonly Field[], values: FieldValues): void {
  const misfit = misfitAmong(fields, values);
  if (misfit) decline("badOption", { field: misfit.label, value: String(values[misfit.id]) });
}
