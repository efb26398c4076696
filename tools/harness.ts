/**
 * What the tools use of the browser tests' support, which is JavaScript. The compiler infers what it can from those
 * files and checks it against the types here; the shapes of options and of stored documents it must take on trust.
 */
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { BrowserContextOptions, Page } from "playwright-core";
import * as arena from "../test/e2e/support/arena.js";
import * as table from "../test/e2e/support/table.js";
import { buildPackage } from "./build/package.ts";

export interface Stored {
  _id: string;
}

export interface StoredToken extends Stored {
  name: string;
  x: number;
  y: number;
  actorLink: boolean;
}

export interface StoredScene extends Stored {
  width: number;
  height: number;
  grid: { size: number };
  tokens: StoredToken[];
}

export interface StoredCombatant extends Stored {
  tokenId: string;
  initiative: number | null;
}

export interface World {
  scenes: StoredScene[];
  combats: (Stored & { combatants: StoredCombatant[] })[];
  messages: Stored[];
}

/** stand-in/README.md describes the methods. */
export interface Table {
  readonly writes: object[];
  readonly problems: string[];
  join(user: string, options?: { lang?: string } & BrowserContextOptions): Promise<Page>;
  settle(): Promise<void>;
  pause(paused: boolean): Promise<void>;
  dice(faces: number[] | Record<string, number[]>, options?: { seed: number }): Promise<void>;
  seedDice(seed: number): Promise<void>;
  writesDuring(action: () => Promise<void>): Promise<object[]>;
  bytesSentDuring(user: string, action: () => Promise<void>): Promise<number>;
  dragToken(page: Page, token: string, onto: string): Promise<void>;
  openTab(page: Page, tab: string): Promise<void>;
  dump(): World;
  load(world: World): Promise<void>;
  close(): Promise<void>;
}

export interface Arena {
  table: Table;
  gm: Page;
  pages: Record<string, Page>;
  ids: Record<string, string>;
  act(page: Page, request: { by: string; do: string; at: string }): Promise<string | null>;
  tracker(page: Page, step: string): Promise<void>;
  state(name: string): Promise<{ hp: number }>;
  cards(): Stored[];
}

interface TableOptions {
  packageDir: string;
  generation?: number;
  seats?: "browser" | "node";
}

interface ArenaOptions extends TableOptions {
  fighters: object;
  settings?: object;
  combat?: boolean;
  players?: string[];
  users?: { name: string; role: string }[];
  scene?: { width: number; height: number; walls?: object[] };
}

export function openTable(options: TableOptions & { world?: object }): Promise<Table> {
  return table.openTable(options);
}

export function openArena(options: ArenaOptions): Promise<Arena> {
  // The compiler sees an arena's methods, but not the fields that its constructor assigns.
  const opening: Promise<Pick<Arena, "state" | "cards">> = arena.openArena({ gm: {}, ...options });
  return opening as Promise<Arena>;
}

/** Builds the package in a temporary folder, which lasts as long as `work`. */
export async function withPackage(work: (packageDir: string) => Promise<void>): Promise<void> {
  const packageDir = mkdtempSync(join(tmpdir(), "daemon-hunter-"));
  try {
    await buildPackage(packageDir);
    await work(packageDir);
  } finally {
    rmSync(packageDir, { recursive: true, force: true });
  }
}
