import { releaseOf } from "../common/release.js";
import { Hub } from "./hub.js";
import { checkCompatibility, loadPackage } from "./package.js";
import { World } from "./world.js";

function packIndexes({ packs }) {
  const entry = ({ _id, name, img, type, sort, folder }) => ({ _id, name, img, type, sort, folder });
  return Object.fromEntries(Object.entries(packs).map(([name, pack]) => [name, pack.documents.map(entry)]));
}

/** A world running a built package, whatever carries its clients' messages. `sleep` and `now` are its clock. */
export async function launchWorld({ packageDir, generation = 14, users, world: data, diceSoNice = false, sleep, now }) {
  const release = releaseOf(generation);
  const system = await loadPackage(packageDir);
  const { manifest } = system;
  checkCompatibility(manifest, release);
  const world = new World({ release, manifest });
  world.load(data, users);
  const hub = new Hub(world, system, { sleep, now });
  const userOf = (query) => world.data.users.find(({ name }) => name === query.get("user"));

  return {
    hub,
    system,
    manifest,
    release,
    userOf,
    /** What a client must know before it connects. */
    bootFor(query, lang = query.get("lang")) {
      const theme = query.get("theme") === "light" ? "light" : "dark";
      return { release, manifest, indexes: packIndexes(system), lang, theme, diceSoNice };
    },
    connect(socket, query) {
      const user = userOf(query);
      if (user) hub.accept(socket, { user, tab: query.get("tab") });
      else socket.close();
    },
    dump: () => structuredClone(world.data),
    /** Replaces the world. Clients are cut off and must reload. */
    load(next) {
      hub.disconnect();
      world.load(next, next.users ?? world.data.users);
    },
  };
}
