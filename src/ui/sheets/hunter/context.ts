/** What the character and enemy sheets show of a Daemon Hunter fighter. */
import { SkillModel } from "../../../data/daemon-hunter/skill.ts";
import type { HunterModel } from "../../../data/daemon-hunter/hunter.ts";
import { areAlike, quantityOf, StackModel } from "../../../data/daemon-hunter/stack.ts";
import { TraitModel } from "../../../data/daemon-hunter/trait.ts";
import { acOf } from "../../../rules/daemon-hunter/fighter/armour.ts";
import { inHand, wielded } from "../../../rules/daemon-hunter/fighter/hands.ts";
import { lacksTraining } from "../../../rules/daemon-hunter/fighter/skills.ts";
import { acTerms, checkTerms, sheetTotals, weaponTotals } from "../../../rules/daemon-hunter/fighter/totals.ts";
import {
  CHARACTERISTICS,
  type DaemonHunter,
  type Fighter,
  type Fight,
  NATURES,
  type Weapon,
} from "../../../rules/daemon-hunter/types.ts";
import { sumOf } from "../../../rules/engine/terms.ts";
import { repairsOf, woundedZones } from "../../care/condition.ts";
import { signed, t, translate } from "../../translate.ts";
import { among, type ControlMaker, controlsOf } from "../controls.ts";
import { type GearDetails, gearList } from "../fighter-context.ts";
import { figureOf, sumText } from "../figures.ts";
import { aloneFight } from "../rules-view.ts";
import { manoeuvreLists } from "./manoeuvres.ts";
import { skillRows } from "./skills.ts";
import { summaryOf } from "./summaries.ts";
import { powerRow } from "./traits.ts";

function characteristics(fighter: Fighter, control: ControlMaker) {
  return CHARACTERISTICS.map((key) => {
    const [label, terms] = [t(`Hunter.Characteristic.${key}`), checkTerms(fighter, key)];
    return {
      key,
      label,
      bonus: signed(fighter.sheet.bonuses[key]),
      roll: `${t("Sheet.roll", { name: `d20${signed(sumOf(terms))}` })}${terms.length ? ` (${sumText(terms)})` : ""}`,
      score: control(`scores.${key}`, t("Sheet.score", { name: label })),
    };
  });
}

/** A weapon that its holder may not strike with can still parry (5). */
function weaponDetails(fight: Fight, fighter: Fighter, weapon: Weapon, name: string): Omit<GearDetails, "summary"> {
  const held = weapon.place === "hand";
  const idle = held && !wielded(fighter).includes(weapon);
  const barred = lacksTraining(fighter, weapon.class);
  const totals = held && !idle ? weaponTotals(fight, fighter, weapon) : [];
  return {
    figures: totals.filter(({ label }) => !barred || label.key === "Hunter.Total.parry").map(figureOf),
    warning: idle ? t("Sheet.idleWeapon") : barred ? t("Sheet.barredWeapon") : "",
    reason: barred ? translate(barred.reason, { nameOf: () => name, knows: () => true }) : "",
  };
}

function gear(actor: Actor.Implementation, fight: Fight, fighter: Fighter) {
  const details = (item: Item.Implementation): GearDetails => {
    const piece = fighter.gear.find(({ id }) => id === item.id);
    return {
      summary: summaryOf(item),
      ...(piece?.type === "weapon" && weaponDetails(fight, fighter, piece, actor.name)),
    };
  };
  const figures = weaponTotals(fight, fighter, null).map(figureOf);
  const bare = { id: "fist", name: t("Sheet.bareHands"), inUse: inHand(fighter).length === 0, figures };
  return [{ ...gearList(actor, "weapon", "hand", details), bare }, gearList(actor, "armour", "worn", details)];
}

function stacks(actor: Actor.Implementation, fight: Fight, fighter: Fighter, prefix: string) {
  const items = actor.sortedItems.filter(({ system }) => system instanceof StackModel);
  const rows = items.map((item) => ({
    ...powerRow(item, fight, fighter),
    quantity: controlsOf(item, `${prefix}-${item.id}`)("quantity", t("Gear.quantityOf", { name: item.name })),
    empty: quantityOf(item) === 0,
    several: quantityOf(item) > 1,
  }));
  return {
    stacks: rows,
    mayMerge: items.some((one, index) => items.slice(index + 1).some((other) => areAlike(one, other))),
  };
}

function build(control: ControlMaker, more: string[]) {
  const values = [...more, "level", "naturalAc", "encumbrance", "immune", "throatless"];
  const controls = values.map((id) => control(id, t(`Sheet.${id}`)));
  const bonuses = CHARACTERISTICS.map((id) =>
    control(`bonuses.${id}`, t(`Hunter.Characteristic.${id}`), { placeholder: t("Sheet.automatic") }),
  );
  return {
    build: {
      label: t("Sheet.build"),
      controls: [control("nature", t("Sheet.nature"), among(NATURES, "Hunter.Nature")), ...controls],
    },
    bonuses: { label: t("Sheet.directBonuses"), hint: t("Sheet.directBonusesHint"), controls: bonuses },
  };
}

/** @param prefix makes the inputs' ids unique in the page. */
export function hunterContext(actor: Actor.Implementation, control: ControlMaker, prefix: string): object {
  const { fight, fighter } = aloneFight<DaemonHunter>(actor);
  const { nature, level } = fighter.sheet;
  const { isEnemy, race } = actor.system as HunterModel;
  const fact = (id: string) => control(id, t(`Sheet.${id}`));
  return {
    subtitle: `${(isEnemy && race) || t(`Hunter.Nature.${nature}`)} · ${t("Sheet.pair", { label: t("Sheet.level"), value: level })}`,
    ac: { label: t("Hunter.Total.ac"), value: acOf(fighter), sum: sumText(acTerms(fighter)) },
    characteristics: characteristics(fighter, control),
    totals: sheetTotals(fight, fighter).map(figureOf),
    gear: gear(actor, fight, fighter),
    traits: actor.sortedItems.flatMap((item) =>
      item.system instanceof TraitModel ? powerRow(item, fight, fighter) : [],
    ),
    ...stacks(actor, fight, fighter, prefix),
    skills: skillRows(actor, fighter, prefix),
    lacksSkills: SkillModel.missingFrom(actor.items).length > 0,
    manoeuvres: manoeuvreLists(actor, fight, fighter),
    mayFill: !actor.pack,
    zones: woundedZones(fighter),
    repairs: repairsOf(fighter),
    // A character has these three in its banner. An enemy's has no room for them.
    ...(isEnemy ? { purse: fact("money") } : { facts: ["race", "experience", "money"].map(fact) }),
    ...build(control, isEnemy ? ["race", "experience"] : []),
  };
}
