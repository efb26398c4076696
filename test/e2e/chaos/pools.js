// The oracle's account of one fighter's pools. Foundry has no compare-and-set, so an edit made by hand while a change set
// is on its way may or may not have been seen: each check allows for every value held since the last change set.
import { poolsIn } from "./stored.js";

export class Pools {
  /** By pool, the values that it has held since the writer last wrote to the fighter. */
  #held;
  /** What each take-back could not move, for a pool's limits. */
  #unmoved = [];
  #edited = false;
  #account;

  /** @param account `{fighter, start, updates, limits, stored, report}`, where `stored` holds every stored stamp. */
  constructor(account) {
    this.#account = { ...account, updates: [...account.updates] };
    this.#held = new Map(Object.entries(poolsIn(account.start.system)).map(([pool, value]) => [pool, [value]]));
  }

  /** Takes in the updates that belong to no change of a pool: edits by hand, and the writer's settling of them. */
  #follow(isDue) {
    const { fighter, updates, stored, report } = this.#account;
    while (updates.length > 0 && isDue(updates[0])) {
      const { pools, stamp } = updates.shift();
      this.#edited ||= !stamp;
      for (const [pool, value] of Object.entries(pools)) {
        if (stamp && (stored.has(stamp) || !this.#edited))
          report(`The writer set ${pool} of ${fighter} to ${value} under stamp ${stamp}, which no card explains`);
        this.#held.get(pool).push(value);
      }
    }
  }

  /** @param mayBeLost the fighter went while the change set was being written. */
  apply(stamp, changes, mayBeLost) {
    const { fighter, updates, report } = this.#account;
    const write = updates.find((update) => update.stamp === stamp);
    if (!write) return void (mayBeLost || report(`Change set ${stamp} never reached ${changes[0].key} of ${fighter}`));
    this.#follow((update) => update !== write);
    updates.shift();
    for (const { key, from, to } of changes) {
      const held = this.#held.get(key);
      if (!held.includes(from))
        report(`Before change set ${stamp}, ${key} of ${fighter}: ${from}, but it held ${held}`);
      const written = write.pools[key];
      const isRight = held.some((value) => Math.max(0, value + to - from) === (written ?? value));
      if (!isRight)
        report(`Change set ${stamp} moved ${key} of ${fighter} from ${held} to ${written}, not by ${to - from}`);
      this.#held.set(key, [written ?? held.at(-1)]);
    }
  }

  /**
   * Exact within the pool's limits. What take-backs since the card could not move may be set against it.
   * @param change what the take-back says of this pool, if anything.
   */
  checkTakeBack(pool, { given, since, stamp, change }) {
    const { fighter, start, limits, report } = this.#account;
    this.#follow(({ before }) => before < stamp);
    if (limits[pool] === null) return false;
    const max = limits[pool] === "max" ? start.system[pool].max : limits[pool];
    const clamp = (value) => Math.min(Math.max(value, 0), max);
    const unmoved = this.#unmoved.reduce(
      (sum, one) => (one.pool === pool && one.stamp > since ? sum + one.gap : sum),
      0,
    );
    const moved = change ? change.to - change.from : 0;
    const starts = change ? [change.from] : this.#held.get(pool);
    const isRight = starts.some((from) => {
      const [low, high] = [clamp(from - given), clamp(from - given - unmoved)].sort((a, b) => a - b);
      return from + moved >= low && from + moved <= high;
    });
    if (!isRight)
      report(`Change set ${stamp} moved ${pool} of ${fighter} by ${moved} from ${starts}, to take back ${given}`);
    this.#unmoved.push({ pool, stamp, gap: given + moved });
    return given + moved !== 0;
  }

  compare(pools) {
    const { fighter, report } = this.#account;
    this.#follow(() => true);
    for (const [pool, held] of this.#held) {
      if (pools[pool] !== held.at(-1))
        report(`${pool} of ${fighter}: ${pools[pool]}, but the cards say ${held.at(-1)}`);
    }
  }
}
