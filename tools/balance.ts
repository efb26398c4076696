/** `node tools/run.js tools/balance.ts [TABLE…]`: prints the balance tables of docs/compendia.md. */
import { actor, actors, items, rehearse } from "./balance/arena.ts";
import type { ActorSource, ItemSource } from "./build/packs/sources.ts";

const FIGHTS = 1000;
const QUICK_FIGHTS = 40;
/** A group is fair when the party beats it at least this often. */
const FAIR = 0.8;
const LARGEST_GROUP = 30;
/** In metres: within a charge, then one and three walks beyond it. */
const GUN_DISTANCES = [9, 30, 60];

const party = actors.filter(({ type }) => type === "character");
const enemies = actors.filter(({ type }) => type === "enemy");
const soldier = actor("soldier");

const percent = (share: number) => `${Math.round(share * 100)}%`;
const duel = (ours: ActorSource, theirs: ActorSource, metres?: number) =>
  percent(rehearse([ours], [theirs], FIGHTS, metres).wins);

function printTable(head: string[], rows: (string | number)[][]): void {
  for (const row of [head, head.map(() => "---"), ...rows]) console.log(`| ${row.join(" | ")} |`);
  console.log();
}

function fairGroup(enemy: ActorSource) {
  const against = (size: number, fights = FIGHTS) => ({
    size,
    ...rehearse(party, Array<ActorSource>(size).fill(enemy), fights),
  });
  // Large fights are slow, so a quick search finds where to begin.
  let size = 1;
  while (size < LARGEST_GROUP && against(size + 1, QUICK_FIGHTS).wins >= FAIR) size++;
  let [fair, next] = [against(size), against(size + 1)];
  while (fair.wins < FAIR && fair.size > 1) [fair, next] = [against(fair.size - 1), fair];
  while (next.wins >= FAIR && next.size < LARGEST_GROUP) [fair, next] = [next, against(next.size + 1)];
  return [fair.size, percent(fair.wins), fair.rounds.toFixed(1), fair.fallen.toFixed(1), percent(next.wins)];
}

/** The soldier, as skilled with every class as with its own, holding this weapon. */
function wielding(key: string): ActorSource {
  const level = soldier.skills.lightWeapons ?? 1;
  const skills = { ...soldier.skills, heavyWeapons: level, energyWeapons: level, firearms: level, energyLore: 1 };
  return {
    ...soldier,
    skills,
    items: [{ key, place: "hand" }, ...soldier.items.filter(({ place }) => place === "worn")],
  };
}

/** The soldier with this piece in place of whatever it wears in the slot, and with the slot empty. */
function withAndWithout(piece: ItemSource): [ActorSource, ActorSource] {
  const slotOf = (key: string) => items.find((item) => item.key === key)?.system.slot;
  const rest = soldier.items.filter(({ key }) => slotOf(key) !== piece.system.slot);
  return [
    { ...soldier, items: [...rest, { key: piece.key, place: "worn" }] },
    { ...soldier, items: rest },
  ];
}

const TABLES: Record<string, () => void> = {
  groups: () =>
    printTable(
      ["Enemy", "Fair group", "Party wins", "Rounds", "Characters fallen", "Wins against one more"],
      enemies.map((enemy) => [enemy.name.en, ...fairGroup(enemy)]),
    ),
  duels: () =>
    printTable(
      ["Duel won against", ...party.map(({ name }) => name.en)],
      enemies.map((enemy) => [enemy.name.en, ...party.map((character) => duel(character, enemy))]),
    ),
  weapons: () =>
    printTable(
      ["Weapon", "Class", "Damage", "Beats the long sword"],
      items
        .filter(({ type, system }) => type === "weapon" && system.class !== "firearm")
        .map(({ key, name, system }) => [
          name.en,
          `${system.class}`,
          `${system.damage}`,
          duel(wielding(key), wielding("long-sword")),
        ]),
    ),
  firearms: () =>
    printTable(
      ["Firearm", "Damage", "Range", "Magazine", ...GUN_DISTANCES.map((metres) => `From ${metres} m`)],
      items
        .filter(({ system }) => system.class === "firearm")
        .map(({ key, name, system }) => [
          name.en,
          `${system.damage}`,
          `${system.range} m`,
          `${system.magazine}`,
          ...GUN_DISTANCES.map((metres) => duel(wielding(key), wielding("long-sword"), metres)),
        ]),
    ),
  armour: () =>
    printTable(
      ["Armour", "AC", "Penalty", "Beats an empty slot"],
      items
        .filter(({ type }) => type === "armour")
        .map((piece) => [
          piece.name.en,
          `${piece.system.ac}`,
          `${piece.system.penalty}`,
          duel(...withAndWithout(piece)),
        ]),
    ),
};

const wanted = process.argv.slice(2);
const unknown = wanted.find((name) => !Object.hasOwn(TABLES, name));
if (unknown) {
  console.error(`There is no table "${unknown}". The tables are ${Object.keys(TABLES).join(", ")}.`);
  process.exit(2);
}
for (const name of wanted.length > 0 ? wanted : Object.keys(TABLES)) TABLES[name]?.();
