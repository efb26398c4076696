/** What the sheets of every ruleset show of an actor. */
import { GearModel } from "../../data/item.ts";
import type { GearPlace } from "../../rules/engine/fight.ts";
import { t } from "../translate.ts";
import { type ControlMaker, shown } from "./controls.ts";
import type { Figure } from "./figures.ts";
import { effectRow } from "./harm.ts";

const PLACE_ICONS = { hand: "fa-hand-fist", worn: "fa-shirt", carried: "fa-suitcase", ground: "fa-arrow-down" };

export interface GearDetails {
  summary: string;
  figures?: Figure[];
  warning?: string;
  /** Of the warning. */
  reason?: string;
}

/** The pools that have a maximum, as bars. */
export function poolBars(actor: Actor.Implementation, control: ControlMaker) {
  const { pools, words } = actor.system.profile;
  const read = (path: string) => Number(foundry.utils.getProperty(actor.system, path));
  return pools.map(({ id, max, fixed, harm }) => {
    const label = t(`${words}.Pool.${id}`);
    const value = { ...control(`${id}.value`, label), value: shown(read(`${id}.value`)), changed: undefined };
    if (max === undefined) return { label, value };
    const percent = Math.round(100 * Math.max(0, Math.min(1, read(`${id}.value`) / read(`${id}.max`) || 0)));
    if (fixed) return { label, value, limit: max, percent, harm };
    return { label, value, max: control(`${id}.max`, t("Sheet.maximum", { pool: label })), percent, harm };
  });
}

/** The actor's gear of one type, in the order in which the rules read it. */
export function gearList(
  actor: Actor.Implementation,
  type: string,
  usedAt: GearPlace,
  detail: (item: Item.Implementation) => GearDetails,
) {
  const rows = actor.sortedItems.flatMap((item) => {
    const { id, name, img, system } = item;
    if (item.type !== type || !(system instanceof GearModel)) return [];
    const places = ([usedAt, "carried", "ground"] as const).map((place) => ({
      place,
      icon: PLACE_ICONS[place],
      label: t(`Sheet.Place.${place}`),
      current: place === system.place,
    }));
    const inUse = system.place === usedAt;
    const state = {
      inUse,
      strikes: usedAt === "hand",
      damaged: system.damaged,
      where: t(`Sheet.Place.${system.place}`),
    };
    return { id, name, img, places, ...state, ...detail(item) };
  });
  const label = t(usedAt === "hand" ? "Sheet.weapons" : "Sheet.armour");
  return { type, label, typeName: game.i18n.localize(`TYPES.Item.${type}`), rows };
}

/** The GM's own Active Effects, those of items, and the wounds and conditions that have been switched off. */
export function ordinaryEffects(actor: Actor.Implementation) {
  return [...actor.allApplicableEffects()]
    .filter((effect) => !effect.isPlain || !effect.toEffect())
    .map((effect) => {
      const { name, img, disabled, active, objections } = effect;
      return { ...effectRow(effect), name, img, disabled, idle: !disabled && !active, objections };
    });
}
