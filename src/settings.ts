import { fieldFor } from "./data/fields.ts";
import { SYSTEM_ID } from "./paths.ts";
import { DEFAULT_PROFILE, PROFILES } from "./rules/catalogue.ts";
import type { Profile, ValueSpec } from "./rules/engine/profile.ts";

interface Values {
  ruleset: string;
  dropToAttack: boolean;
  attackAtOnce: boolean;
  turnBanner: boolean;
  questionSound: boolean;
  hideAttack: boolean;
  confirmDeaths: boolean;
  realDice: boolean;
  /** In seconds. */
  playOnPace: number;
  autoEndTurn: boolean;
  secretChanges: boolean;
  enemyFigures: boolean;
  enemyOdds: "none" | "words" | "figures";
  formatVersion: number;
  /** While a migration is under way: the UUID of the last document that it has stored. */
  migratedUpTo: string;
  welcomed: boolean;
  /** The GM's browser tab that writes for the table. */
  writer: string;
  /** As JSON: the last event that had neither a card nor a combat to keep it. */
  looseEvent: string;
  /** As JSON: the combats that are being deleted, and whose end is still to be played. */
  endings: string;
  /** The stamp of the last change set that was written in full; −1 in a world of format 1, which did not keep it. */
  landed: number;
  /** As JSON: the fallen whom the GM has opened for looting. */
  looting: string;
}

/** The typings know settings by literal key, and a ruleset's keys are made from its profile. */
interface Store {
  register(scope: string, key: string, config: object): void;
  get(scope: string, key: string): unknown;
  set(scope: string, key: string, value: unknown, options: object): Promise<unknown>;
}
const store = () => game.settings as unknown as Store;

export function setting<Key extends keyof Values>(key: Key): Values[Key] {
  return store().get(SYSTEM_ID, key) as Values[Key];
}

export async function changeSetting<Key extends keyof Values>(
  key: Key,
  value: Values[Key],
  options = {},
): Promise<void> {
  await store().set(SYSTEM_ID, key, value, options);
}

const WRITERS_NOTES = ["migratedUpTo", "writer", "landed", "looseEvent", "endings"].map((key) => `${SYSTEM_ID}.${key}`);

/** One of the settings in which the writer keeps its place. They change with every blow, and nothing shown hangs on them. */
export function isWritersNote({ key }: Setting): boolean {
  return WRITERS_NOTES.includes(key);
}

export function activeProfile(): Profile {
  const id = setting("ruleset");
  return PROFILES.find((profile) => profile.id === id) ?? DEFAULT_PROFILE;
}

export function rulesetSettings(profile: Profile): Record<string, unknown> {
  return Object.fromEntries(profile.settings.map(({ id }) => [id, store().get(SYSTEM_ID, keyOf(profile, id))]));
}

export async function changeRulesetSetting(profile: Profile, id: string, value: unknown, options = {}): Promise<void> {
  await store().set(SYSTEM_ID, keyOf(profile, id), value, options);
}

interface Reactions {
  onSecrecyChange(): void;
  onBannerChange(): void;
  onWriterChange(writer: string): void;
}

export function registerSettings({ onSecrecyChange, onBannerChange, onWriterChange }: Reactions): void {
  const shown = (key: keyof Values, config: object) =>
    store().register(SYSTEM_ID, key, { ...labelled(`DH.Setting.${key}`), scope: "world", config: true, ...config });
  const hidden = (key: keyof Values, config: object) =>
    store().register(SYSTEM_ID, key, { scope: "world", config: false, ...config });

  shown("ruleset", {
    type: String,
    default: DEFAULT_PROFILE.id,
    choices: Object.fromEntries(PROFILES.map(({ id, words }) => [id, `DH.${words}.name`])),
    requiresReload: true,
  });
  shown("dropToAttack", { type: Boolean, default: true });
  shown("attackAtOnce", { type: Boolean, default: false, scope: "client" });
  shown("turnBanner", { type: Boolean, default: true, scope: "client", onChange: onBannerChange });
  shown("questionSound", { type: Boolean, default: true, scope: "client" });
  shown("hideAttack", { type: Boolean, default: true });
  shown("confirmDeaths", { type: Boolean, default: true });
  shown("realDice", { type: Boolean, default: true });
  shown("playOnPace", { type: Number, default: 1.5, range: { min: 0, max: 6, step: 0.5 } });
  shown("autoEndTurn", { type: Boolean, default: true });
  shown("secretChanges", { type: Boolean, default: false, onChange: onSecrecyChange });
  shown("enemyFigures", { type: Boolean, default: false, onChange: onSecrecyChange });
  shown("enemyOdds", {
    type: String,
    default: "words",
    choices: Object.fromEntries(["none", "words", "figures"].map((id) => [id, `DH.Setting.enemyOdds.${id}`])),
    onChange: onSecrecyChange,
  });
  hidden("formatVersion", { type: Number, default: 0 });
  hidden("migratedUpTo", { type: String, default: "" });
  hidden("welcomed", { type: Boolean, default: false });
  hidden("writer", { type: String, default: "", onChange: onWriterChange });
  hidden("landed", { type: Number, default: -1 });
  hidden("looseEvent", { type: String, default: "" });
  hidden("looting", { type: String, default: "[]" });
  hidden("endings", { type: String, default: "[]" });

  for (const profile of PROFILES) {
    for (const spec of profile.settings) {
      store().register(SYSTEM_ID, keyOf(profile, spec.id), {
        ...labelled(`DH.${profile.words}.Setting.${spec.id}`),
        scope: "world",
        config: profile === activeProfile(),
        ...controlFor(profile, spec),
      });
    }
  }
}

function keyOf(profile: Profile, id: string): string {
  return `${profile.id}-${id}`;
}

function labelled(prefix: string) {
  return { name: `${prefix}.name`, hint: `${prefix}.hint` };
}

function controlFor(profile: Profile, spec: ValueSpec): object {
  const initial = "initial" in spec ? spec.initial : null;
  if (spec.kind === "toggle") return { type: Boolean, default: initial };
  if (spec.kind !== "choice") return { type: fieldFor(spec), default: initial };
  const choices = spec.choices.map((id) => [id, `DH.${profile.words}.Choice.${spec.id}.${id}`]);
  return { type: String, default: initial, choices: Object.fromEntries(choices) };
}
