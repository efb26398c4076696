/** Rule 2: what takes one action and attacks nobody. */
import { type Declaration, defineAction, type Draft, NO_TARGET } from "../engine/action.ts";
import { distance, fighterOf, findFighter, isTracked } from "../engine/fight.ts";
import { addListed, changeGear, handOver, has, listed, removeEffect, stateOf } from "../engine/fighter.ts";
import type { Hold } from "../engine/holds.ts";
import { type MessageValue, named, secret } from "../engine/message.ts";
import { about, forbid, msg, option, refuse } from "./messages.ts";
import { cannotAct, REACH, spendAction } from "./turn.ts";
import type { Diceless, Fight, Fighter, Play, Weapon } from "./types.ts";
import { IMMOBILISED, strideOf, weaponsOf } from "./values.ts";

const ADJACENT = 1;
const movement = { rule: "2", group: "self", targets: () => NO_TARGET } as const;
const atMostOne = () => ({ min: 0, max: 1 });
const unable = (fight: Fight, { by }: Declaration) => cannotAct(fight, fighterOf(fight, by));

function spend(play: Play, declared: Declaration, outcome: string, data: Record<string, MessageValue> = {}): void {
  const by = fighterOf(play.fight, declared.by);
  spendAction(play.fight, by);
  play.open(msg("Title.self", { name: named(by), action: msg(`Action.${declared.do}`) }));
  play.tell("2", msg("Step.oneAction"));
  play.conclude(about(`Outcome.${outcome}`, by, { ...data }), "neutral");
}

/** With a target the token walks toward it; without one, its owner drags it. */
const move = defineAction<Diceless>({
  ...movement,
  id: "move",
  targets: atMostOne,
  refusal: unable,
  run(play, declared) {
    const by = fighterOf(play.fight, declared.by);
    const goal = findFighter(play.fight, declared.at[0]);
    const stride = strideOf(by);
    if (!goal || goal === by) return spend(play, declared, "moved", { metres: secret(stride, by) });
    const apart = distance(play.fight, by.id, goal.id);
    if (apart > ADJACENT) play.move(by, "walk", goal, stride, Math.max(ADJACENT, apart - stride));
    spend(play, declared, "approached", { target: named(goal) });
  },
});

const stand = defineAction<Diceless>({
  ...movement,
  id: "stand",
  refusal(fight, declared) {
    const by = fighterOf(fight, declared.by);
    return cannotAct(fight, by) ?? (has(by, "unbalanced") ? null : refuse("standing", by));
  },
  run(play, declared) {
    removeEffect(fighterOf(play.fight, declared.by), "unbalanced");
    spend(play, declared, "stood");
  },
});

interface Find {
  id: string;
  owner: Fighter;
  weapon: Weapon;
}

/** The fighter's own weapons that are not in hand, and those on the ground by its neighbours. */
function findsOf(fight: Fight, by: Fighter): Find[] {
  const neighbours = fight.fighters.filter((other) => other !== by && distance(fight, by.id, other.id) <= REACH);
  return [by, ...neighbours].flatMap((owner) =>
    weaponsOf(owner)
      .filter(({ place }) => (owner === by ? place !== "hand" : place === "ground"))
      .map((weapon) => ({ id: `${owner.id} ${weapon.id}`, owner, weapon })),
  );
}

const WEAPON = option.choice("weapon", {
  label: "Field.with",
  offered: ({ fight, by }: Draft<Diceless>) =>
    findsOf(fight, by).map(({ id, weapon }) => ({ id, label: msg("Field.item", { name: weapon.name }) })),
});

function findOf(fight: Fight, declared: Declaration): Find | undefined {
  const wanted = WEAPON.of(declared);
  return findsOf(fight, fighterOf(fight, declared.by)).find(({ id }) => !wanted || id === wanted);
}

const pickUp = defineAction<Diceless>({
  ...movement,
  id: "pickUp",
  options: [WEAPON],
  refusal: (fight, declared) =>
    findOf(fight, declared) ? unable(fight, declared) : forbid("nothingToPickUp", fighterOf(fight, declared.by)),
  run(play, declared) {
    const by = fighterOf(play.fight, declared.by);
    const { owner, weapon } = findOf(play.fight, declared) as Find;
    if (owner === by) changeGear(by, weapon.id, { place: "hand" });
    else handOver(owner, by, weapon.id, "hand");
    spend(play, declared, "pickedUp", { weapon: weapon.name });
  },
});

/** Ruling: it lasts only while its holder stays up, keeps its balance and is within reach. */
export const HOLD: Hold<Diceless> = {
  id: "immobilised",
  fall: "unbalanced",
  lasts: (fight, by, held) => stateOf(by) === "up" && (!fight.onMap || distance(fight, by.id, held.id) <= REACH),
};

/** The target if there is one, else whoever the fighter holds: first those whose hold it has not kept this turn. */
function heldBy(fight: Fight, { by, at }: Declaration): Fighter | undefined {
  const kept = listed(fighterOf(fight, by).round, "kept");
  const held = fight.fighters.filter(
    (fighter) => IMMOBILISED.on(fighter)?.holder === by && (at.length === 0 || at.includes(fighter.id)),
  );
  return held.find(({ id }) => !kept.includes(id)) ?? held[0];
}

const keepHold = defineAction<Diceless>({
  ...movement,
  id: "keepHold",
  targets: atMostOne,
  refusal(fight, declared) {
    const [by, held] = [fighterOf(fight, declared.by), heldBy(fight, declared)];
    if (!held) return forbid("noHold", by);
    return cannotAct(fight, by) ?? (listed(by.round, "kept").includes(held.id) ? refuse("alreadyKept", by) : null);
  },
  run(play, declared) {
    const held = heldBy(play.fight, declared) as Fighter;
    IMMOBILISED.update(held, { kept: true });
    if (isTracked(play.fight)) addListed(fighterOf(play.fight, declared.by).round, "kept", held.id);
    spend(play, declared, "kept", { target: named(held) });
  },
});

export const movements = [move, stand, pickUp, keepHold];
