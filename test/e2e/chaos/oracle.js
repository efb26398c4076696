// Adds up the stored cards, and compares the sum with the stored fighters. docs/dev/testing.md gives its rules.
import { Pools } from "./pools.js";
import { actorsOf, cardsOf, EFFECT_FIELDS, effectLine, stateOf } from "./stored.js";

const slotOf = ({ kind, fighter, key, place, name }) => (kind === "gear" ? name : `${fighter} ${key} ${place}`);
const isPool = (fighter, pool) => (change) =>
  change.kind === "pool" && change.fighter === fighter && change.key === pool;
const net = (changes) => changes.reduce((sum, { from, to }) => sum + to - from, 0);
const lying = (holder, { place, damaged }) => `${holder} ${place}${damaged ? " damaged" : ""}`;
const isEvent = ({ tasks }) => tasks.every(({ kind }) => kind !== "action" && kind !== "intervention");

class Oracle {
  findings = [];
  /** Take-backs that a pool's limit kept from moving it by the card's exact amount. */
  clamped = 0;
  #pools = new Map();
  /** By fighter and slot. */
  #effects = new Map();
  /** By name, where each weapon may be: in two places only after a theft that raced with a deletion. */
  #weapons = new Map();
  /** The changes of the cards that stand, oldest first. One card has one at most for an effect or a weapon. */
  #standing = [];
  #history;
  #ruleset;

  constructor(history, ruleset, stored) {
    [this.#history, this.#ruleset] = [history, ruleset];
    const report = (finding) => this.findings.push(finding);
    for (const [fighter, start] of history.starts) {
      const updates = history.updates.get(fighter) ?? [];
      this.#pools.set(fighter, new Pools({ fighter, start, updates, limits: ruleset.pools, stored, report }));
      this.#effects.set(fighter, new Map());
      for (const weapon of history.bases.has(fighter) ? [] : stateOf(start).weapons)
        this.#weapons.set(weapon.name, [lying(fighter, weapon)]);
    }
  }

  /** `down` is left out: it follows from the pools, and is checked against them. */
  #changesOf({ changes, stamp, linked = {} }) {
    const who = (id) => {
      const fighter = linked[id] ?? id;
      if (this.#history.bearers.get(id)?.has(fighter) === false) this.findings.push(`${id} never stood for ${fighter}`);
      return fighter;
    };
    return changes
      .filter(({ kind, key }) => kind === "pool" || kind === "gear" || (kind === "effect" && key !== "down"))
      .map((change) => ({
        ...change,
        stamp,
        fighter: who(change.fighter),
        owner: who(change.owner ?? change.fighter),
      }));
  }

  #lastStampOf(...fighters) {
    return Math.min(...fighters.map((fighter) => this.#history.goneAfter.get(fighter) ?? Infinity));
  }

  /** Once a user has toggled it on a fighter, the cards no longer say whether that fighter has it. */
  #isToggled(fighter, key, stamp = Infinity) {
    return key === this.#ruleset.condition && this.#history.toggledAfter.get(fighter) <= stamp;
  }

  #expect(found, expected, what) {
    if (found !== expected) this.findings.push(`${what}: ${found}, but the cards say ${expected}`);
  }

  #effectAt(change) {
    return this.#effects.get(change.fighter).get(slotOf(change)) ?? null;
  }

  #putEffect(change, effect) {
    const effects = this.#effects.get(change.fighter);
    if (effect) effects.set(slotOf(change), effect);
    else effects.delete(slotOf(change));
  }

  #moveWeapon({ name, fighter, owner }, stamp, to) {
    const last = this.#lastStampOf(fighter, owner);
    if (last >= stamp) this.#weapons.set(name, last === stamp ? [...this.#weapons.get(name), to] : [to]);
  }

  #applyPools(changes, stamp) {
    const pools = changes.filter(({ kind, fighter }) => kind === "pool" && this.#lastStampOf(fighter) >= stamp);
    for (const fighter of new Set(pools.map((change) => change.fighter))) {
      const own = pools.filter((change) => change.fighter === fighter);
      this.#pools.get(fighter).apply(stamp, own, this.#lastStampOf(fighter) === stamp);
    }
  }

  /** Each change must start from the sum so far, so that no error can hide behind a later healing or deletion. */
  play(changeSet, card) {
    const { stamp } = changeSet;
    const changes = this.#changesOf(changeSet);
    this.#applyPools(changes, stamp);
    for (const change of changes) {
      const { kind, fighter, owner, key, name, from, to } = change;
      if (card) this.#stand({ ...change, card, had: [...this.#effects.get(fighter).keys()] });
      else if (kind === "gear" || (kind === "pool" && this.#ruleset.pools[key] !== null))
        this.findings.push(`Change set ${stamp} has no card, and is not a mere tick`);
      if (this.#lastStampOf(fighter, owner) < stamp) continue;

      if (kind === "effect") {
        if (!this.#isToggled(fighter, key, stamp))
          this.#expect(effectLine(from), effectLine(this.#effectAt(change)), `Before ${stamp}, ${key} of ${fighter}`);
        this.#putEffect(change, to);
      } else if (kind === "gear") {
        const [found, places] = [lying(owner, from), this.#weapons.get(name)];
        if (!places.includes(found)) this.#expect(found, places.join(" or "), `Before ${stamp}, ${name}`);
        this.#weapons.set(name, [found]);
        this.#moveWeapon(change, stamp, lying(fighter, to));
      }
    }
  }

  /** A changed die can take back what its card did before. */
  #stand(change) {
    const isFormer = (one) => one.card === change.card && one.kind === change.kind && slotOf(one) === slotOf(change);
    const former = change.kind !== "pool" && this.#standing.find(isFormer);
    if (!former) return void this.#standing.push(change);
    this.#standing = this.#standing.filter((one) => one !== former);
    const merged = { ...change, from: former.from, owner: former.owner };
    const isVoid = merged.owner === merged.fighter && JSON.stringify(merged.from) === JSON.stringify(merged.to);
    if (!isVoid) this.#standing.push(merged);
  }

  takeBack(card) {
    const { stamp } = card.takeBack;
    const said = this.#changesOf(card.takeBack);
    const own = this.#standing.filter((one) => one.card === card && this.#lastStampOf(one.fighter) >= stamp);
    this.#standing = this.#standing.filter((one) => one.card !== card);
    this.#checkNoOrphan(own, stamp);
    for (const change of own.toReversed()) {
      const { kind, fighter, owner, name, from, to } = change;
      const told = said.find((one) => one.kind === kind && slotOf(one) === slotOf(change));
      if (kind === "effect") this.#takeBackEffect(change, told, stamp);
      if (kind === "gear" && this.#weapons.get(name).includes(lying(fighter, to)))
        this.#moveWeapon(change, stamp, lying(owner, from));
    }
    // Dice pool kills a fighter whose healing is taken back.
    for (const change of said) if (change.key === "dead" && change.to) this.#putEffect(change, change.to);

    for (const fighter of new Set(own.map((change) => change.fighter))) {
      for (const pool of Object.keys(this.#ruleset.pools)) {
        const [given, change] = [net(own.filter(isPool(fighter, pool))), said.find(isPool(fighter, pool))];
        const since = card.changeSets[0].stamp;
        if (this.#pools.get(fighter).checkTakeBack(pool, { given, since, stamp, change })) this.clamped++;
      }
    }
    this.#applyPools(said, stamp);
  }

  /** Of an effect that has been ticked since, only what the tick left alone must come back. */
  #takeBackEffect(change, told, stamp) {
    const { fighter, key, from, to } = change;
    const now = this.#effectAt(change);
    if (!from || effectLine(now) === effectLine(to)) return this.#putEffect(change, from);
    const after = told ? told.to : now;
    const unticked = after && now && to ? EFFECT_FIELDS.filter((field) => now[field] === to[field]) : [];
    for (const field of this.#isToggled(fighter, key, stamp) ? [] : unticked)
      this.#expect(after[field], from[field], `After ${stamp}, the ${field} of ${key} on ${fighter}`);
    this.#putEffect(change, after);
  }

  #checkNoOrphan(own, stamp) {
    const given = own.flatMap((change) => (change.kind === "effect" && !change.from ? slotOf(change) : []));
    const isShot = ({ from, to }) => to.spent > (from.spent ?? 0) && to.place === from.place;
    const buildsOn = (later, change) => {
      if (later.stamp < change.stamp || change.kind === "pool") return false;
      if (later.kind === change.kind && slotOf(later) === slotOf(change))
        return change.kind === "effect" || (later.owner === change.fighter && !(isShot(later) && isShot(change)));
      // Health that a round took from a fighter who had nothing but what this card gave it.
      const isToll = later.kind === "pool" && isEvent(later.card) && this.#ruleset.pools[later.key] !== null;
      return isToll && later.had.length > 0 && later.had.every((slot) => given.includes(slot));
    };
    const orphan = this.#standing.find((later) => own.some((change) => buildsOn(later, change)));
    if (orphan)
      this.findings.push(`Change set ${stamp} took back card ${own[0].card.id}, on which ${orphan.card.id} builds`);
  }

  compare(actors) {
    const found = new Map();
    for (const [fighter, actor] of actors) {
      const { pools, effects, weapons } = stateOf(actor);
      this.#pools.get(fighter).compare(pools);

      const idOf = (line) => line.split("|")[0];
      const isKnown = (line) => idOf(line) !== "down" && !this.#isToggled(fighter, idOf(line));
      const expected = [...this.#effects.get(fighter).values()].map(effectLine).filter(isKnown).sort();
      this.#expect(`[${effects.filter(isKnown)}]`, `[${expected}]`, `The effects of ${fighter}`);
      const isDown = this.#ruleset.isDown(pools, expected.map(idOf).includes("dead"));
      const downs = effects.filter((line) => idOf(line) === "down").length;
      this.#expect(downs, Number(isDown), `The number of "down" effects on ${fighter}`);

      for (const weapon of this.#history.bases.has(fighter) ? [] : weapons)
        found.set(weapon.name, [...(found.get(weapon.name) ?? []), lying(fighter, weapon)]);
    }
    for (const name of new Set([...this.#weapons.keys(), ...found.keys()])) {
      const [places, expected] = [found.get(name) ?? [], this.#weapons.get(name) ?? ["nowhere"]];
      const leftWithToken = expected.some((place) => this.#history.goneAfter.has(place.split(" ")[0]));
      if (places.length > 1) this.findings.push(`The weapon ${name} is duplicated: ${places.join(", ")}`);
      else if (places.length === 0 && !leftWithToken) this.findings.push(`The weapon ${name} is lost`);
      else if (places[0] && !expected.includes(places[0])) this.#expect(places[0], expected.join(" or "), name);
    }
  }
}

function unfinished(world, cards) {
  const stuck = cards.filter(({ status }) => status === "open").map(({ id }) => `Card ${id} is stuck`);
  const ledgerOf = ({ flags }) => JSON.parse(flags["daemon-hunter"]?.ledger ?? "{}");
  const behind = world.combats.filter((combat) => (ledgerOf(combat).round ?? 0) < combat.round);
  const halfUndone = world.combats.filter((combat) => ledgerOf(combat).undoing);
  return [
    ...stuck,
    ...behind.map(({ round }) => `Round ${round} was never opened`),
    ...halfUndone.map(({ round }) => `A turn of round ${round} is half undone`),
  ];
}

/**
 * @param ruleset its entry in `cast.js`.
 * @returns `findings`, which is empty when all is well, and how many take-backs were `clamped`.
 */
export function audit(world, history, ruleset) {
  const cards = cardsOf(world);
  const steps = [
    ...history.ticks.map((changeSet) => ({ changeSet })),
    ...cards.flatMap((card) => card.changeSets.map((changeSet) => ({ changeSet, card }))),
    ...cards.flatMap((card) => (card.takeBack ? { changeSet: card.takeBack, card } : [])),
  ].sort((a, b) => a.changeSet.stamp - b.changeSet.stamp);
  const oracle = new Oracle(history, ruleset, new Set(steps.map(({ changeSet }) => changeSet.stamp)));
  for (const { changeSet, card } of steps) {
    if (changeSet === card?.takeBack) oracle.takeBack(card);
    else oracle.play(changeSet, card);
  }
  oracle.compare(actorsOf(world));
  return { findings: [...history.clashes, ...oracle.findings, ...unfinished(world, cards)], clamped: oracle.clamped };
}
