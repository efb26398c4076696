/** Skills and knowledges on a fighter's sheet: the rulebook's, and those that the GM adds. */
import { HunterModel } from "../../../data/daemon-hunter/hunter.ts";
import { SkillModel } from "../../../data/daemon-hunter/skill.ts";
import { iconPath } from "../../../paths.ts";
import { skillLevel } from "../../../rules/daemon-hunter/fighter/totals.ts";
import { checkOf } from "../../../rules/daemon-hunter/hazards/checks.ts";
import { CHARACTERISTICS, type Fighter } from "../../../rules/daemon-hunter/types.ts";
import { sumOf } from "../../../rules/engine/terms.ts";
import { notify, signed, t } from "../../translate.ts";
import { controlsOf } from "../controls.ts";
import { sumText } from "../figures.ts";
import { createItem, hasSkillLike } from "../inventory.ts";
import { skillTerms } from "./checks.ts";

const characteristicName = (id: string) => t(id ? `Hunter.Characteristic.${id}` : "Sheet.noCharacteristic");

/** @param prefix makes the inputs' ids unique in the page. */
export function skillRows(actor: Actor.Implementation, fighter: Fighter, prefix: string) {
  const keys = actor.items.map(({ system }) => system instanceof SkillModel && system.key);
  const rows = actor.items.contents.flatMap((item) => {
    const { id, name, img, system } = item;
    if (!(system instanceof SkillModel)) return [];
    const { key, level } = system;
    const [control, terms] = [controlsOf(item, `${prefix}-${id}`), skillTerms(fighter, system)];
    const counted = key ? skillLevel(fighter, key) : level;
    const usual = key && checkOf({ fighters: [] }, key).characteristic;
    const choices = { choices: ["", ...CHARACTERISTICS], nameOf: characteristicName };
    return {
      id,
      name,
      img,
      isKnowledge: key ? key === "energyLore" : system.knowledge,
      removable: !key || keys.indexOf(key) !== keys.lastIndexOf(key),
      trained: level > 0,
      prominent: level > 0 || !key,
      level: control("level", t("Sheet.levelOf", { name })),
      cap: counted < level ? t("Sheet.cap", { level: counted }) : "",
      goesWith: usual && characteristicName(usual),
      characteristic: !key && control("characteristic", t("Sheet.characteristicOf", { name }), choices),
      total: signed(sumOf(terms)),
      sum: sumText(terms),
    };
  });
  return rows.sort((a, b) => a.name.localeCompare(b.name, game.i18n.lang));
}

export function createKnowledge(actor: Actor.Implementation): Promise<void> {
  const system = { knowledge: true, characteristic: "int" };
  return createItem(actor, "skill", { name: t("Sheet.knowledge"), img: iconPath("book-cover"), system });
}

const completing = new Set<string>();

/** For an enemy of a large import, which has only the skills that it is trained in. */
export async function listEverySkill(actor: Actor.Implementation): Promise<void> {
  if (completing.has(actor.uuid)) return;
  completing.add(actor.uuid);
  const missing = SkillModel.missingFrom(actor.items);
  await actor
    .createEmbeddedDocuments("Item", missing as Item.CreateData[])
    .finally(() => completing.delete(actor.uuid));
}

let giving = false;

/** A skill of the campaign's own goes, at level 0, to the characters who lack it. */
export async function giveToCharacters(skill: Item.Implementation): Promise<void> {
  if (giving) return;
  const lacking = game.actors.filter(
    (actor) => actor.system instanceof HunterModel && !actor.system.isEnemy && !hasSkillLike(actor, skill),
  );
  const { _id, folder, ownership, ...data } = skill.toObject();
  foundry.utils.setProperty(data, "system.level", 0);
  giving = true;
  await Promise.all(lacking.map((actor) => actor.createEmbeddedDocuments("Item", [{ ...data }]))).finally(
    () => (giving = false),
  );
  notify(
    "info",
    t(lacking.length > 0 ? "Sheet.givenToAll" : "Sheet.allHaveIt", { name: skill.name, count: lacking.length }),
  );
}
