/** The same fight, with more or fewer of each kind of enemy. */
import { clone, type Fighter, type Gear } from "../fight.ts";
import { isFighting, type Ruleset } from "../ruleset.ts";
import { bulk, overlap, type Position } from "./ground.ts";
import { Lattice, USUAL_GRID } from "./lattice.ts";
import { type Setup, sidesStanding } from "./run-through.ts";

/** Enemies that are alike, but for their wounds and their orders. */
export interface Kind {
  name: string;
  /** Those who are still fighting. */
  members: string[];
}

/** How many of each kind, in the order of the kinds. */
export type Counts = readonly number[];

/** No line-up is given more enemies than this, unless the scene has. */
const MOST_ENEMIES = 60;
/** Between a model's id and the number of its copy. */
const COPY = "+";

/** The side of the players' characters. There is none when no character stands, or when they fight one another. */
export function partyOf(ruleset: Ruleset, fighters: readonly Fighter[]): string | undefined {
  const characters = fighters.filter(({ player }) => player);
  const [side, other] = sidesStanding(ruleset, characters);
  return other === undefined ? side : undefined;
}

/** Those who are neither characters nor the party's allies. @param nameOf the name that copies of an enemy share. */
export function kindsOf(ruleset: Ruleset, { fight }: Setup, nameOf: (fighter: string) => string): Kind[] {
  const party = partyOf(ruleset, fight.fighters);
  const kinds = new Map<string, Kind>();
  for (const fighter of fight.fighters) {
    const { id, side, player, sheet, gear } = fighter;
    if (player || side === party || !isFighting(ruleset, fighter)) continue;
    const name = nameOf(id);
    const key = JSON.stringify([name, side, sheet, ownGear(gear).map((piece) => piece.name)]);
    kinds.set(key, { name, members: [...(kinds.get(key)?.members ?? []), id] });
  }
  return [...kinds.values()].sort((a, b) => b.members.length - a.members.length);
}

export function countsOf(kinds: readonly Kind[]): Counts {
  return kinds.map(({ members }) => members.length);
}

export function totalOf(counts: Counts): number {
  return counts.reduce((total, count) => total + count, 0);
}

export function mostEnemies(kinds: readonly Kind[]): number {
  return Math.max(MOST_ENEMIES, totalOf(countsOf(kinds)));
}

/** Nobody is held by one who is not there. `setup` is left as it was. */
export function without(setup: Setup, absent: readonly string[]): Setup {
  const fighters = setup.fight.fighters
    .filter(({ id }) => !absent.includes(id))
    .map((fighter) => ({ ...fighter, effects: fighter.effects.filter(({ by }) => !absent.includes(by)) }));
  return { ...setup, fight: { ...setup.fight, fighters } };
}

/** The first of a kind stay as they are. Each one more is a fresh copy of one of them in turn, and acts after it. */
export function withCounts(ruleset: Ruleset, setup: Setup, kinds: readonly Kind[], counts: Counts): Setup {
  const surplus = kinds.flatMap(({ members }, index) => members.slice(counts[index] ?? members.length));
  const { fight, underWay } = without(setup, surplus);
  const positions = { ...setup.positions };
  const copiesOf = new Map<string, string[]>();

  for (const [index, { members }] of kinds.entries()) {
    const models = fight.fighters.filter(({ id }) => members.includes(id));
    for (let number = members.length; number < (counts[index] ?? 0); number++) {
      const model = models[number % models.length] as Fighter;
      const copy = freshCopy(ruleset, model, [model.id, number].join(COPY));
      positions[copy.id] = placeNear(model, { ...setup, fight, positions });
      fight.fighters.push(copy);
      copiesOf.set(model.id, [...(copiesOf.get(model.id) ?? []), copy.id]);
    }
  }
  if (!underWay) return { ...setup, fight, positions };
  const turns = underWay.order.map(({ id, initiative }) =>
    [id, ...(copiesOf.get(id) ?? [])].map((one) => ({ id: one, initiative })),
  );
  const turn = turns.slice(0, underWay.turn).flat().length;
  return { ...setup, fight, positions, underWay: { order: turns.flat(), turn } };
}

/** A fighter of the scene is its own model. */
export function modelOf(fighter: string): string {
  return fighter.split(COPY)[0] ?? fighter;
}

function ownGear(gear: readonly Gear[]): Gear[] {
  return gear.filter(({ takenFrom }) => !takenFrom);
}

function freshCopy(ruleset: Ruleset, model: Fighter, id: string): Fighter {
  const maxima = model.sheet as Record<string, number | undefined>;
  const pools = ruleset.profile.pools.map(({ id, harm, initial }) => [id, harm ? 0 : (maxima[`${id}Max`] ?? initial)]);
  const regained = model.gear.some(({ place }) => place === "hand") ? "carried" : "hand";
  const gear = ownGear(model.gear).map((piece) => ({
    ...piece,
    place: piece.place === "ground" ? regained : piece.place,
    damaged: false,
    spent: undefined,
    spot: undefined,
  }));
  const copy = clone({ ...model, id, pools: Object.fromEntries(pools), effects: [], gear, round: {}, combat: {} });
  ruleset.settle(copy as Fighter);
  return copy as Fighter;
}

/** The free cell nearest to the model that is no nearer than it to its enemies: beside it, or behind. */
function placeNear(model: Fighter, { fight, positions, grid = USUAL_GRID }: Setup): Position | undefined {
  const centre = positions[model.id];
  if (!centre) return undefined;
  const lattice = new Lattice(grid);
  const placesOf = (fighters: Fighter[]) => fighters.flatMap(({ id }) => positions[id] ?? []);
  const [taken, enemies] = [
    placesOf(fight.fighters),
    placesOf(fight.fighters.filter(({ side }) => side !== model.side)),
  ];
  const nearestEnemy = (spot: Position) => Math.min(...enemies.map(({ x, y }) => Math.hypot(x - spot.x, y - spot.y)));
  const front = nearestEnemy(centre);
  const isFree = (spot: Position) => !taken.some((place) => overlap(place, spot, bulk(place, spot), grid));

  // Ring after ring: the loop also takes in the cells that it adds.
  const cells = new Map([["", centre]]);
  for (const cell of cells.values()) {
    if (isFree(cell) && nearestEnemy(cell) >= front) return cell;
    for (const step of lattice.steps) {
      const [x, y] = [cell.x + step.x, cell.y + step.y];
      cells.set([x, y].map((metres) => Math.round(100 * metres)).join(), { ...centre, x, y });
    }
  }
  return undefined;
}
