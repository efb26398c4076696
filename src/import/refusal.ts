import { type Message, type MessageValue, msg } from "../rules/engine/message.ts";

/** Why nothing at all can be read of a text or a file. */
export class ImportRefusal extends Error {
  readonly reason: Message;

  /** @param cause a key below `DH.Import.Refusal`. */
  constructor(cause: string, data?: Record<string, MessageValue>) {
    super(cause);
    this.reason = msg(`Import.Refusal.${cause}`, data);
  }
}
