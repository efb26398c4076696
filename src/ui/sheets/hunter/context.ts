/** What the character and enemy sheets show of a Daemon Hunter fighter. */
import { SkillModel } from "../../../data/daemon-hunter/skill.ts";
import { acOf } from "../../../rules/daemon-hunter/fighter/armour.ts";
import { inHand, wielded } from "../../../rules/daemon-hunter/fighter/hands.ts";
import { lacksTraining } from "../../../rules/daemon-hunter/fighter/skills.ts";
import { daemonHunter } from "../../../rules/daemon-hunter/index.ts";
import {
  acTerms,
  checkTerms,
  sheetTotals,
  skillLevel,
  weaponTotals,
} from "../../../rules/daemon-hunter/fighter/totals.ts";
import {
  type Armour,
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
import { aloneFight, manoeuvresOf } from "../rules-view.ts";
import { traitRows } from "./traits.ts";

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
function weaponDetails(fight: Fight, fighter: Fighter, weapon: Weapon, name: string): GearDetails {
  const firearm = weapon.class === "firearm";
  const traits = [t(`Hunter.Class.${weapon.class}`), firearm ? "" : t(`Hunter.Form.${weapon.form}`), weapon.damage];
  const held = weapon.place === "hand";
  const idle = held && !wielded(fighter).includes(weapon);
  const barred = lacksTraining(fighter, weapon.class);
  const totals = held && !idle ? weaponTotals(fight, fighter, weapon) : [];
  return {
    summary: [...traits, weapon.hands === 2 ? t("Item.Hands.2") : ""].filter(Boolean).join(" · "),
    figures: totals.filter(({ label }) => !barred || label.key === "Hunter.Total.parry").map(figureOf),
    warning: idle ? t("Sheet.idleWeapon") : barred ? t("Sheet.barredWeapon") : "",
    reason: barred ? translate(barred.reason, { nameOf: () => name, knows: () => true }) : "",
  };
}

function armourDetails({ slot, ac, penalty }: Armour): GearDetails {
  const parts = [t(`Hunter.Slot.${slot}`), t("Sheet.pair", { label: t("Hunter.Total.ac"), value: ac })];
  if (penalty) parts.push(t("Sheet.pair", { label: t("Item.penalty"), value: penalty }));
  return { summary: parts.join(" · ") };
}

function gear(actor: Actor.Implementation, fight: Fight, fighter: Fighter) {
  const details = (item: Item.Implementation): GearDetails => {
    const piece = fighter.gear.find(({ id }) => id === item.id);
    if (!piece || piece.type === "gear") return { summary: "" };
    return piece.type === "weapon" ? weaponDetails(fight, fighter, piece, actor.name) : armourDetails(piece);
  };
  const figures = weaponTotals(fight, fighter, null).map(figureOf);
  const bare = { id: "fist", name: t("Sheet.bareHands"), inUse: inHand(fighter).length === 0, figures };
  return [{ ...gearList(actor, "weapon", "hand", details), bare }, gearList(actor, "armour", "worn", details)];
}

function skills(actor: Actor.Implementation, fighter: Fighter, prefix: string) {
  const keys = actor.items.map(({ system }) => system instanceof SkillModel && system.key);
  const rows = actor.items.contents.flatMap((item) => {
    const { id, name, img, system } = item;
    if (!(system instanceof SkillModel)) return [];
    const counted = system.key ? skillLevel(fighter, system.key) : system.level;
    return {
      id,
      name,
      img,
      removable: !system.key || keys.indexOf(system.key) !== keys.lastIndexOf(system.key),
      trained: system.level > 0,
      level: controlsOf(item, `${prefix}-${id}`)("level", t("Sheet.levelOf", { name })),
      cap: counted < system.level ? t("Sheet.cap", { level: counted }) : "",
    };
  });
  return rows.sort((a, b) => a.name.localeCompare(b.name, game.i18n.lang));
}

function build(control: ControlMaker) {
  const values = ["level", "naturalAc", "encumbrance", "immune", "throatless"];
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
  return {
    subtitle: `${t(`Hunter.Nature.${nature}`)} · ${t("Sheet.pair", { label: t("Sheet.level"), value: level })}`,
    ac: { label: t("Hunter.Total.ac"), value: acOf(fighter), sum: sumText(acTerms(fighter)) },
    characteristics: characteristics(fighter, control),
    totals: sheetTotals(fight, fighter).map(figureOf),
    gear: gear(actor, fight, fighter),
    traits: traitRows(actor, fight, fighter),
    skills: skills(actor, fighter, prefix),
    manoeuvres: manoeuvresOf(daemonHunter, fighter),
    zones: woundedZones(fighter),
    repairs: repairsOf(fighter),
    ...build(control),
  };
}
