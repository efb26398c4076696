/** The rulesets. Profiles are always loaded; the rules come on demand. */
import { profile as daemonHunter } from "./daemon-hunter/profile.ts";
import { profile as dicePool } from "./dice-pool/profile.ts";
import { profile as diceless } from "./diceless/profile.ts";
import type { Profile } from "./engine/profile.ts";
import type { Ruleset } from "./engine/ruleset.ts";
import { profile as percentile } from "./percentile/profile.ts";
import { profile as rollUnder } from "./roll-under/profile.ts";

const LOADERS = new Map<Profile, () => Promise<Ruleset>>([
  [daemonHunter, async () => (await import("./daemon-hunter/index.ts")).daemonHunter],
  [diceless, async () => (await import("./diceless/index.ts")).diceless],
  [dicePool, async () => (await import("./dice-pool/index.ts")).dicePool],
  [rollUnder, async () => (await import("./roll-under/index.ts")).rollUnder],
  [percentile, async () => (await import("./percentile/index.ts")).percentile],
]);

export const PROFILES: readonly Profile[] = [...LOADERS.keys()];
export const DEFAULT_PROFILE: Profile = daemonHunter;

export function profileOf(id: string): Profile {
  const profile = PROFILES.find((candidate) => candidate.id === id);
  if (!profile) throw new Error(`unknown ruleset "${id}"`);
  return profile;
}

/** Each `import()` gives way to other tasks, even once its module is there, and an action asks many times. */
const loaded = new Map<string, Ruleset>();

export async function loadRuleset(id: string): Promise<Ruleset> {
  const ruleset = loaded.get(id) ?? (await (LOADERS.get(profileOf(id)) as () => Promise<Ruleset>)());
  loaded.set(id, ruleset);
  return ruleset;
}
