/** Everything that differs between Foundry 13 and 14, and the few casts that its typings need. */
import { SYSTEM_ID } from "./paths.ts";

export function isV14(): boolean {
  return game.release.generation >= 14;
}

const { ActiveEffectTypeDataModel } = foundry.data as { ActiveEffectTypeDataModel?: { defineSchema(): object } };

/** Generation 14 keeps an effect's changes in its model, which must therefore extend Foundry's own. */
export const EffectModelBase = (ActiveEffectTypeDataModel ??
  foundry.abstract.TypeDataModel) as typeof foundry.abstract.TypeDataModel;

export function inheritedEffectSchema(model: object): object {
  return ActiveEffectTypeDataModel?.defineSchema.call(model) ?? {};
}

/** Effect data that keeps the icon on the token. Generation 13 asks `isTemporary` instead. */
export function alwaysShowIcon(): { showIcon?: number } {
  return isV14() ? { showIcon: 2 } : {};
}

/** Foundry 13 names the kind of a change with `mode`, a number, and 14 with `type`. */
export interface EffectChange {
  key?: string;
  value?: unknown;
  mode?: number;
  type?: string;
}

/** In the order of Foundry 13's modes. */
const CHANGE_KINDS = ["custom", "multiply", "add", "downgrade", "upgrade", "override"];

export function kindOfChange({ type, mode = 2 }: EffectChange): string {
  return type ?? CHANGE_KINDS[mode] ?? "custom";
}

/** What holds the changes of an effect, or of its source. */
export function holderOfChanges(effect: { system?: unknown }): { changes?: EffectChange[] } {
  return (isV14() ? effect.system : effect) ?? {};
}

/** The data of an effect that has these changes, each with its kind in `type`. */
export function withChanges(changes: EffectChange[]): Record<string, unknown> {
  if (isV14()) return { system: { changes } };
  const modeOf = (change: EffectChange) => CHANGE_KINDS.indexOf(kindOfChange(change));
  return { changes: changes.map(({ type, ...change }) => ({ ...change, mode: modeOf({ ...change, type }) })) };
}

/** Effects then apply from their item, as on 14, and are not copied to its owner. */
export function leaveEffectsOnItems(): void {
  if (!isV14()) CONFIG.ActiveEffect.legacyTransferral = false;
}

/** An update by dotted paths, which the typings cannot describe. */
export async function updatePaths(document: object, changes: Record<string, unknown>, options = {}): Promise<void> {
  await (document as { update(changes: object, options: object): Promise<unknown> }).update(changes, options);
}

/** Generation 14 keeps a scene's picture on a level. Tokens go to the level with this id unless told otherwise. */
export function sceneBackground({ name, src, color }: { name: string; src: string | null; color: string }): object {
  if (!isV14()) return { background: { src }, backgroundColor: color };
  const level = "defaultLevel0000";
  return { levels: [{ _id: level, name, background: { src, color } }], initialLevel: level };
}

/** The GM whose browser runs the table. That takes writing world settings, which can be withdrawn from assistants. */
export function writingGM(): User | null {
  const isOnline = (user: User) => user.active || user.isSelf;
  return game.users.getDesignatedUser((user) => isOnline(user) && user.isGM && user.can("SETTINGS_MODIFY"));
}

export interface Audience {
  whisper: string[];
  blind: boolean;
}

/** Who may read a roll made now by this user, according to the mode chosen under the chat log. */
export function currentAudience(): Audience {
  const settings = game.settings as unknown as { get(scope: string, key: string): string };
  const messages = ChatMessage as unknown as Record<
    "applyMode" | "applyRollMode",
    (data: object, mode: string) => void
  >;
  const data: Partial<Audience> = {};
  if (isV14()) messages.applyMode(data, settings.get("core", "messageMode"));
  else messages.applyRollMode(data, settings.get("core", "rollMode"));
  return { whisper: data.whisper ?? [], blind: data.blind ?? false };
}

export type Write = { documentName: "Actor" | "Item" | "ActiveEffect"; parent: object | null } & (
  | { action: "create"; data: object[]; keepId: boolean }
  | { action: "update"; updates: object[] }
  | { action: "delete"; ids: string[] }
);

/** The table signs its writes with an option, by which they are told from edits made by hand. */
export function isTableWrite(options: object): boolean {
  return SYSTEM_ID in options;
}

type Writable = Record<`${Write["action"]}Documents`, (entries: unknown[], options: object) => Promise<unknown>>;

/** In order: one batch on Foundry 14, one call after another on 13. Either can stop part-way. */
export async function writeAll(writes: Write[], optionsOfCall = (): object => ({})): Promise<void> {
  if (writes.length === 0) return;
  if (!isV14()) return writeEach(writes, optionsOfCall);
  const batch = writes.map((write) => ({ ...write, ...optionsOfCall() }));
  await (foundry.documents as unknown as { modifyBatch(writes: Write[]): Promise<unknown> }).modifyBatch(batch);
}

export async function writeEach(writes: Write[], optionsOfCall: () => object): Promise<void> {
  for (const write of writes) {
    const documents = CONFIG[write.documentName].documentClass as unknown as Writable;
    const options = { parent: write.parent, ...optionsOfCall() };
    if (write.action === "create") await documents.createDocuments(write.data, { ...options, keepId: write.keepId });
    else if (write.action === "update") await documents.updateDocuments(write.updates, options);
    else await documents.deleteDocuments(write.ids, options);
  }
}

/** Foundry 14 splits a scene into levels; on 13 every token is on the same one. */
export function onSameLevel(a: TokenDocument, b: TokenDocument): boolean {
  const levelOf = (token: TokenDocument) => (token._source as { level?: string }).level;
  return levelOf(a) === levelOf(b);
}

/** A wall of Foundry 14 stands on the levels that it lists, or on all of them when it lists none. */
export function isOnLevelOf(token: TokenDocument, wall: WallDocument): boolean {
  const { levels = [] } = wall._source as { levels?: string[] };
  return levels.length === 0 || levels.includes((token._source as { level?: string }).level ?? "");
}

export interface ContextEntry {
  /** A language key. */
  label: string;
  /** Font Awesome's classes. */
  icon: string;
  visible(target: HTMLElement): boolean;
  run(target: HTMLElement): void;
}

/** An entry of a context menu. Generation 14 renamed its fields, and warns of the old names. */
export function contextEntry({ label, icon, visible, run }: ContextEntry): object {
  if (isV14()) return { label, icon, visible, onClick: (_event: Event, target: HTMLElement) => run(target) };
  return { name: label, icon: `<i class="${icon}"></i>`, condition: visible, callback: run };
}

/** For hooks that the typings lack: `preMoveToken`, and the system's own. */
export const untypedHooks = Hooks as unknown as {
  on(hook: string, callback: (...args: never[]) => unknown): number;
  off(hook: string, id: number): void;
  call(hook: string, ...args: unknown[]): boolean;
  callAll(hook: string, ...args: unknown[]): void;
};

/** Foundry posts a message that it cannot find in the log, even one that this user may not see. */
export async function redrawMessage(message: { id: string }): Promise<void> {
  const log = ui.chat as unknown as { element?: HTMLElement; updateMessage(message: object): Promise<void> };
  if (log.element?.querySelector(`[data-message-id="${message.id}"]`)) await log.updateMessage(message);
}
