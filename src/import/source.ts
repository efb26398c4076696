export type Source = object;

/** @throws ImportRefusal */
export async function openSource(_input: string | Uint8Array): Promise<Source> {
  throw new Error("Not written yet.");
}
