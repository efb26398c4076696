import { describe, expect, it } from "vitest";
import project from "../../package.json";
import { SYSTEM_ID } from "../../src/paths.ts";
import manifest from "../../system.json";
import { loadProfiles } from "../../tools/build/profiles.ts";

const profiles = await loadProfiles();
const each = (types, value) => Object.fromEntries(types.map((type) => [type, value]));

describe("system.json", () => {
  it("has the id and version of package.json", () => {
    expect(manifest).toMatchObject({ id: project.name, version: project.version });
    expect(manifest.id).toBe(SYSTEM_ID);
  });

  it("runs on Foundry 13 and 14, and claims no verified version", () => {
    expect(manifest.compatibility).toEqual({ minimum: expect.stringMatching(/^13\.\d+$/), maximum: "14" });
  });

  it("leaves addresses to the release", () => {
    expect(JSON.stringify(manifest)).not.toMatch(/https?:/);
  });

  it("opens the socket and sets a metric grid", () => {
    expect(manifest).toMatchObject({ socket: true, grid: { distance: 1.5, units: "m" } });
  });

  it("declares every profile's types, and the fields that the server must sanitise", () => {
    const actorTypes = profiles.flatMap((profile) => Object.values(profile.actorTypes));
    const itemTypes = profiles.flatMap((profile) => profile.itemTypes);
    expect(manifest.documentTypes).toEqual({
      Actor: each(actorTypes, { htmlFields: ["biography"] }),
      Item: each(itemTypes, { htmlFields: ["description"] }),
      ActiveEffect: { wound: {}, condition: {} },
      ChatMessage: { action: {} },
    });
  });

  it("lists every ruleset's packs in every language", () => {
    const types = { items: "Item", actors: "Actor", rulebook: "JournalEntry" };
    const expected = manifest.languages.flatMap(({ lang }) => [
      [`daemon-hunter-macros-${lang}`, "Macro"],
      [`daemon-hunter-traits-${lang}`, "Item"],
      ...profiles.flatMap(({ id, itemTypes }) =>
        Object.entries(types)
          .filter(([kind]) => kind !== "items" || itemTypes.length > 0)
          .map(([kind, type]) => [`${id}-${kind}-${lang}`, type]),
      ),
    ]);
    expect(manifest.packs.map(({ name, type }) => [name, type]).sort()).toEqual(expected.sort());
    for (const pack of manifest.packs) expect(pack).toMatchObject({ path: `packs/${pack.name}`, system: SYSTEM_ID });
  });

  it("files each pack in one folder", () => {
    const filed = manifest.packFolders.flatMap((folder) => folder.packs);
    expect(filed.sort()).toEqual(manifest.packs.map(({ name }) => name).sort());
  });

  it("hides enemies from players, and nothing else", () => {
    for (const { type, ownership } of manifest.packs) {
      expect(ownership).toEqual({ PLAYER: type === "Actor" ? "NONE" : "OBSERVER", ASSISTANT: "OWNER" });
    }
  });
});
