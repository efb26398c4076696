/**
 * What a user leaves for the writer is kept in their own User's flags. Foundry lets no other player write there, so
 * whose it is cannot be forged. What it holds can be, and is read like anything that a client sends.
 */
import * as v from "valibot";
import { updatePaths } from "../../compat.ts";
import { SYSTEM_ID } from "../../paths.ts";

const MAX_ENTRIES = 100;
const MAX_LENGTH = 200_000;

/** A list in one flag. It is one string, so that it is replaced whole. */
export class UserList<Entry> {
  readonly #path: string;
  readonly #lastRead = new WeakMap<User, { stored: unknown; entries: Entry[] }>();
  #writing: Promise<unknown> = Promise.resolve();

  constructor(
    key: string,
    private readonly entry: v.GenericSchema<unknown, Entry>,
  ) {
    this.#path = `flags.${SYSTEM_ID}.${key}`;
  }

  /** An entry that is not well formed is left out. */
  of(user: User): readonly Entry[] {
    const stored: unknown = foundry.utils.getProperty(user, this.#path);
    const known = this.#lastRead.get(user);
    if (known && known.stored === stored) return known.entries;
    const list = v.pipe(v.string(), v.maxLength(MAX_LENGTH), v.parseJson(), v.array(v.unknown()));
    const entries = v
      .parse(v.fallback(list, []), stored)
      .slice(-MAX_ENTRIES)
      .map((one) => v.safeParse(this.entry, one))
      .flatMap(({ success, output }) => (success ? [output] : []));
    this.#lastRead.set(user, { stored, entries });
    return entries;
  }

  /** Adds to this user's list. @param stays which of the others are still of use. */
  add(entry: Entry, stays: (other: Entry) => boolean): Promise<void> {
    // One after another, since each write starts from the one before.
    const written = this.#writing.then(() => {
      const entries = [...this.of(game.user).filter(stays), entry];
      return updatePaths(game.user, { [this.#path]: JSON.stringify(entries) });
    });
    this.#writing = written.catch(() => undefined);
    return written;
  }
}
