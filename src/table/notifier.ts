/** How the table, which knows no interface, speaks to the user of this tab. */
import type { Message } from "../rules/engine/message.ts";

export interface Notifier {
  /** @param targets those whom the user has just named, and whom a refusal may name in turn. */
  tell(notice: Message, targets?: readonly string[]): void;
  /** News that stays on the screen until it is dismissed. @param key below `DH.`. */
  announce(key: string): void;
  /** Shows a progress bar. @returns what moves it, from 0 to 1, where it ends. */
  progress(notice: Message): (share: number) => void;
  fail(error: unknown): void;
  /** The dice of a card are still rolling on this screen. */
  showsDice(): boolean;
}

/** Silent until the interface lends its own. */
export const notifier: Notifier = {
  tell: () => undefined,
  announce: () => undefined,
  progress: () => () => undefined,
  fail: () => undefined,
  showsDice: () => false,
};
