/** The ways to import and export, which are Daemon Hunter's alone: the directories, a folder's menu, a sheet's. */
import { type ContextEntry, contextEntry, untypedHooks } from "../../compat.ts";
import { profile } from "../../rules/daemon-hunter/profile.ts";
import { activeProfile } from "../../settings.ts";
import { type Control, putControlBar } from "../controls.ts";
import { contentsOf, TABLE_TYPES, TABLES, type TableType } from "./folders.ts";

const importing = () => import("./window.ts");
const exporting = () => import("./export.ts");

const mayImport = () => game.user.isGM && activeProfile() === profile;

export function importControls(): Control[] {
  const run = async () => (await importing()).openImport();
  return mayImport() ? [{ name: "import", icon: "file-import", run }] : [];
}

export async function fillFromPost(sheet: Actor.Implementation): Promise<void> {
  await (await importing()).openImport({ sheet });
}

export async function copyAsPost(actor: Actor.Implementation): Promise<void> {
  await (await exporting()).copyPost(actor);
}

/** A folder offers a table for each type that it holds. An empty one offers the templates. */
function exportEntry(type: TableType): ContextEntry {
  const folderAt = (header: HTMLElement) =>
    game.folders.get(header.closest<HTMLElement>("[data-folder-id]")?.dataset.folderId ?? "");
  return {
    label: `DH.Export.Folder.${type}`,
    icon: "fa-solid fa-file-csv",
    visible(header) {
      const folder = folderAt(header);
      if (!mayImport() || folder?.type !== TABLES[type]) return false;
      const held = contentsOf(folder);
      return held.length === 0 || held.some((document) => document.type === type);
    },
    run(header) {
      const folder = folderAt(header);
      if (folder) void exporting().then(({ saveFolder }) => saveFolder(folder, type));
    },
  };
}

export function registerImport(): void {
  untypedHooks.on("renderItemDirectory", (_directory: unknown, element: HTMLElement) => {
    putControlBar(element, ".directory-header", importControls());
  });
  // Each directory builds this menu once, before the hook `ready`.
  untypedHooks.on("getFolderContextOptions", (_directory: unknown, entries: object[]) => {
    entries.push(...TABLE_TYPES.map(exportEntry).map(contextEntry));
  });
}
