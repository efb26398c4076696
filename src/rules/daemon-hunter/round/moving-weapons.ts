/** Drawing a weapon, dropping it, and picking it up from where it fell (9). */
import type { Draft, Refusal } from "../../engine/action.ts";
import type { Option } from "../../engine/field.ts";
import { distance, FAR, isMeasured, isTracked, lyingId } from "../../engine/fight.ts";
import { changeGear, handOver } from "../../engine/fighter.ts";
import { freeHands, handsNeeded, isNatural } from "../fighter/hands.ts";
import { about, forbid, msg, option, refuse, weaponOption } from "../messages.ts";
import type { DaemonHunter, Fight, Fighter, Weapon } from "../types.ts";
import { ENGAGED, isEngaged } from "./engagement.ts";
import { simpleAction } from "./simple-actions.ts";

/** A weapon that can be moved. Its `id` in the menu is the weapon's own, after its owner's when that is another. */
interface Find {
  id: string;
  owner: Fighter;
  weapon: Weapon;
  /** From the finder, when it lies at a known place. */
  metres?: number;
}

function weaponsAt(owner: Fighter, place: Weapon["place"]): Find[] {
  return owner.gear.flatMap((weapon) =>
    weapon.type === "weapon" && weapon.place === place ? [{ id: weapon.id, owner, weapon }] : [],
  );
}

/** Those within reach first, and its own before the others. One that has no place lies at its owner's feet. */
export function onTheGround(fight: Fight, by: Fighter): Find[] {
  const owners = [by, ...fight.fighters.filter((other) => other !== by)];
  const finds = owners.flatMap((owner) =>
    weaponsAt(owner, "ground").flatMap((find): Find | [] => {
      const lying = lyingId(owner.id, find.id);
      const id = owner === by ? find.id : lying;
      if (isMeasured(fight, by.id, lying)) return { ...find, id, metres: distance(fight, by.id, lying) };
      return owner === by || (!find.weapon.spot && isEngaged(fight, by, owner)) ? { ...find, id } : [];
    }),
  );
  const rank = ({ metres = 0 }: Find) => (metres < ENGAGED ? 0 : metres);
  return finds.sort((a, b) => rank(a) - rank(b));
}

const rounded = (metres: number) => Math.round(metres * 10) / 10;

/** In a combat, picking it up needs less than 3 m. */
export function liesTooFar(fight: Fight, by: Fighter, { weapon, metres = 0 }: Find): Refusal | null {
  if (!isTracked(fight) || metres < ENGAGED) return null;
  return refuse(metres < FAR ? "liesTooFar" : "liesElsewhere", by, { weapon: weapon.name, metres: rounded(metres) });
}

function optionFor(by: Fighter, { id, owner, weapon, metres }: Find): Option {
  const label = owner === by ? weaponOption(weapon).label : about("Field.owned", owner, { weapon: weapon.name });
  return {
    id,
    label:
      metres === undefined
        ? label
        : msg(metres < FAR ? "Field.away" : "Field.elsewhere", { weapon: label, metres: rounded(metres) }),
  };
}

function moveWeapon(id: string, to: "hand" | "ground", findAll: (fight: Fight, by: Fighter) => Find[]) {
  const which = option.choice("weapon", {
    offered: ({ fight, by }: Draft<DaemonHunter>) => findAll(fight, by).map((find) => optionFor(by, find)),
  });
  const pickedIn = (draft: Draft<DaemonHunter>) => {
    const wanted = which.of(draft);
    return findAll(draft.fight, draft.by).find((find) => !wanted || find.id === wanted);
  };
  return simpleAction({
    id,
    rule: "9",
    free: to === "ground",
    options: [which],
    refusal(draft) {
      const { fight, by } = draft;
      const find = pickedIn(draft);
      if (!find) return forbid(`nothingTo.${id}`, by);
      const full = to === "hand" && handsNeeded(by, find.weapon) > freeHands(by);
      return liesTooFar(fight, by, find) ?? (full ? refuse("handsFull", by, { weapon: find.weapon.name }) : null);
    },
    run(play, draft) {
      const { by } = draft;
      const { owner, weapon } = pickedIn(draft) as Find;
      if (to === "ground") play.drop(by, weapon.id);
      else if (owner === by) changeGear(by, weapon.id, { place: to });
      else handOver(owner, by, weapon.id, to);
      return about(`Self.${id}`, by, { weapon: weapon.name });
    },
  });
}

export const pickUp = moveWeapon("pickUp", "hand", onTheGround);
export const draw = moveWeapon("draw", "hand", (_fight, by) => weaponsAt(by, "carried"));
export const drop = moveWeapon("drop", "ground", (_fight, by) =>
  weaponsAt(by, "hand").filter(({ weapon }) => !isNatural(weapon)),
);
