/**
 * Elects the one browser tab that writes. "The active GM" is not enough, since one GM can be logged in twice. The lease
 * is a world setting: the server puts its changes in one order, so that every client agrees on the last claim.
 */
import { writingGM } from "../../compat.ts";
import { SYSTEM_ID } from "../../paths.ts";
import { changeSetting, setting } from "../../settings.ts";
import { leaveNote, onLeaving, readNote } from "../tab.ts";
import { emit, listen, pause, roundTrip } from "./channel.ts";

const PING_TIMEOUT_MS = 3000;
const LAST_CALL_MS = 500;
const PRECEDENCE_MS = 1000;
/** Lets a reloaded tab take over from its former self without waiting for a ping to time out. */
const DEPARTED_KEY = `${SYSTEM_ID}.departedWriter`;

export class LeaseLost extends Error {}

let thisTab = "";
let holder = "";
let takeOver: (() => void) | undefined;
let claiming: Promise<void> | undefined;
const departed = new Set<string>();
const awaitingPong = new Map<string, (alive: boolean) => void>();

export function isWriter(): boolean {
  return thisTab !== "" && holder === thisTab;
}

/** A write whose lateness would do harm asks `signed` instead. */
export function assertWriter(): void {
  if (!isWriter()) throw new LeaseLost();
}

/** @param onElected called each time that this tab becomes the writer. */
export async function joinElection(onElected: () => void): Promise<void> {
  takeOver = onElected;
  thisTab = `${game.user.id}.${foundry.utils.randomID()}`;
  holder = setting("writer");
  departed.add(readNote(DEPARTED_KEY));

  listen((signal, sender) => {
    if (!sender.isGM) return;
    if (signal.type === "ping" && signal.tab === thisTab) emit({ type: "pong", tab: thisTab });
    if (signal.type === "pong") endWait(signal.tab, true);
    if (signal.type === "leaving") {
      departed.add(signal.tab);
      endWait(signal.tab, false);
      void claimIfVacant();
    }
  });
  Hooks.on("userConnected", (user) => {
    if (!user.isGM) return;
    for (const tab of awaitingPong.keys()) if (isGone(tab)) endWait(tab, false);
    void claimIfVacant();
  });
  onLeaving(() => {
    if (!isWriter()) return;
    leaveNote(DEPARTED_KEY, thisTab);
    emit({ type: "leaving", tab: thisTab });
  });
  await claimIfVacant();
}

export function onWriterChange(writer: string): void {
  const former = holder;
  holder = writer;
  if (isWriter() && former !== writer) takeOver?.();
}

export function claimIfVacant(): Promise<void> {
  claiming ??= claim().finally(() => (claiming = undefined));
  return claiming;
}

async function claim(): Promise<void> {
  while (thisTab !== "" && game.user.can("SETTINGS_MODIFY") && !isWriter()) {
    const suspect = holder;
    const alive = await isAlive(suspect);
    // Foundry's choice of GM goes first. The others follow, since it may be the one that is frozen.
    if (!alive && writingGM() !== game.user) await pause(PRECEDENCE_MS).then(roundTrip);
    if (holder !== suspect) continue;
    if (!alive) await changeSetting("writer", thisTab);
    return;
  }
}

function isGone(tab: string): boolean {
  const user = game.users.get(tab.split(".")[0] ?? "");
  return departed.has(tab) || !user?.active || !user.isGM || !user.can("SETTINGS_MODIFY");
}

async function isAlive(tab: string): Promise<boolean> {
  if (isGone(tab)) return false;
  let answered = false;
  const answer = new Promise<boolean>((resolve) => awaitingPong.set(tab, resolve)).finally(() => (answered = true));
  emit({ type: "ping", tab });
  const silence = async () => {
    await pause(PING_TIMEOUT_MS);
    // It may be this tab that was frozen or cut off, and the ping has then only just gone.
    if (!answered) await roundTrip().then(() => pause(LAST_CALL_MS));
    return false;
  };
  return Promise.race([answer, silence()]);
}

function endWait(tab: string, alive: boolean): void {
  awaitingPong.get(tab)?.(alive);
  awaitingPong.delete(tab);
}
