/** The system's socket. Only JSON crosses it, and a sender does not hear itself. */
import { SYSTEM_ID } from "../../paths.ts";
import type { Intent, Reply } from "./intent.ts";

export interface Request {
  id: string;
  attempt: number;
  /** By the server's clock. It is not begun after that. */
  expires: number;
  intent: Intent;
}

export type Signal =
  | ({ type: "intent" } & Request)
  | { type: "withdrawn"; id: string }
  | { type: "reply"; id: string; tab: string; reply: Reply }
  | { type: "ping" | "pong" | "leaving"; tab: string };

const CHANNEL = `system.${SYSTEM_ID}`;

/** For the installation check, which cannot be a second client itself. */
export const signalsHeard = { withSender: 0, withoutSender: 0 };

export function emit(signal: Signal): void {
  game.socket.emit(CHANNEL, signal);
}

/** The sender is the one that the server names. A signal without one is dropped, since it could be from anyone. */
export function listen(listener: (signal: Signal, sender: User) => void): void {
  game.socket.on(CHANNEL, (signal: Signal | null, senderId?: string) => {
    const sender = game.users.get(senderId ?? "");
    signalsHeard[sender ? "withSender" : "withoutSender"]++;
    if (signal && sender) listener(signal, sender);
  });
}

/** The same on every client. Foundry's guess at the latency is left out, since one stall spoils it for minutes. */
export function serverTime(): number {
  return game.time.serverTime - game.time.averageLatency;
}

/** Settles once the server has all that this tab has sent, and this tab all that the server had sent until then. */
export async function roundTrip(): Promise<void> {
  await game.time.sync();
  // After a stall, the time that it brought is stale.
  void game.time.sync();
}

export function pause(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}
