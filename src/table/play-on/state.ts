/** Play on's switch, and what it waits for. They are kept on the combat, so that any writer goes on from there. */
import { SYSTEM_ID } from "../../paths.ts";
import type { Message } from "../../rules/engine/message.ts";

/** A person must decide. Play on goes on when they have. */
const WAITS = ["paused", "question", "turn", "plan"] as const;
/** It has switched itself off, or been switched off. */
type Stop = "over" | "hidden" | "idle" | "endless" | "failed" | "stopped";

export interface Halt {
  reason: (typeof WAITS)[number] | Stop;
  /** Whose turn it is, or who is asked. Omitted when only a GM can decide. */
  fighter?: string;
  /** The card that waits for an answer. */
  card?: string;
  /** Why a plan is impossible, or what has failed. */
  cause?: Message;
}

export interface PlayOn {
  /** `once` switches itself off at the first halt. */
  mode: "on" | "once" | "off";
  /** Null while turns are being played. */
  halt: Halt | null;
  /** The last round in which a person had a say. */
  round: number;
}

export const PLAY_ON = `flags.${SYSTEM_ID}.playOn`;

/** Undefined until Play on is first used in this combat. It is one string, so that it is replaced whole. */
export function playOnOf(combat: Combat): PlayOn | undefined {
  const stored: unknown = foundry.utils.getProperty(combat, PLAY_ON);
  return typeof stored === "string" ? (JSON.parse(stored) as PlayOn) : undefined;
}

export function isPlayingOn(combat: Combat): boolean {
  return (playOnOf(combat)?.mode ?? "off") !== "off";
}

export function isWait({ reason }: Halt): boolean {
  return WAITS.some((wait) => wait === reason);
}
