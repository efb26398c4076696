/** The format that this release reads and writes. */
export const FORMAT = 2;

export function isNewerSource(system: unknown): boolean {
  return typeof system === "object" && system !== null && "format" in system && Number(system.format) > FORMAT;
}
