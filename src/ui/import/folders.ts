/** What a folder may be exported as, by the type of its documents. */
export const TABLES = { weapon: "Item", armour: "Item", enemy: "Actor" } as const;
export type TableType = keyof typeof TABLES;
export const TABLE_TYPES = Object.keys(TABLES) as TableType[];

/** With those of its subfolders. */
export function contentsOf(folder: Folder): (Actor.Implementation | Item.Implementation)[] {
  return [folder, ...folder.getSubfolders(true)].flatMap(({ contents }) => contents as never[]);
}
