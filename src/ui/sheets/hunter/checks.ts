/** A check rolled from the sheet (11.3), as an ordinary chat message. */
import { currentAudience } from "../../../compat.ts";
import { SkillModel } from "../../../data/daemon-hunter/skill.ts";
import { modified } from "../../../rules/daemon-hunter/blow/modifiers.ts";
import { checkTerms, ownCheck } from "../../../rules/daemon-hunter/hazards/checks.ts";
import { CHARACTERISTICS, type DaemonHunter, type Fighter } from "../../../rules/daemon-hunter/types.ts";
import type { Term } from "../../../rules/engine/terms.ts";
import { fighterIdOf, locate } from "../../../table/fighters.ts";
import { signed, t } from "../../translate.ts";
import { aloneFight } from "../rules-view.ts";

/** The sheet's modifier serves once. @returns null, with the browser's own explanation shown, when it is faulty. */
function takeModifier(sheet: HTMLElement): number | null {
  const input = sheet.querySelector<HTMLInputElement>(".dh-next-roll input");
  if (!input?.reportValidity()) return null;
  const modifier = Number(input.value);
  input.value = "";
  return modifier;
}

async function rollCheck(actor: Actor.Implementation, sheet: HTMLElement, title: string, own: readonly Term[]) {
  const modifier = takeModifier(sheet);
  if (modifier === null) return;
  const terms = modified(own, modifier);
  const bonuses = terms.map(({ value }) => ` ${value < 0 ? "-" : "+"} ${Math.abs(value)}`);
  const roll = await new Roll(`1d20${bonuses.join("")}`).evaluate();
  const token = locate(fighterIdOf(actor))?.token;
  const alias = (token ?? actor.prototypeToken).name || actor.name;
  const nameOf = (label: string) => (label === "Hunter.Term.skill" ? title : t(label));
  const sumText = terms.map(({ label, value }) => `${nameOf(label)}\u00a0${signed(value)}`).join(", ");
  await ChatMessage.create({
    speaker: { scene: token?.parent?.id, token: token?.id, actor: actor.id, alias },
    // The terms go in the flavour, because a name typed by a user has no safe place in a formula.
    flavor: foundry.utils.escapeHTML(sumText ? `${title} (${sumText})` : title),
    rolls: [roll],
    sound: CONFIG.sounds.dice,
    ...currentAudience(),
  });
}

export async function rollCharacteristic(actor: Actor.Implementation, sheet: HTMLElement, key?: string): Promise<void> {
  const id = CHARACTERISTICS.find((candidate) => candidate === key);
  if (!id) return;
  const { fighter } = aloneFight<DaemonHunter>(actor);
  await rollCheck(actor, sheet, t(`Hunter.Characteristic.${id}`), checkTerms(fighter, id));
}

export async function rollSkill(
  actor: Actor.Implementation,
  sheet: HTMLElement,
  item?: Item.Implementation,
): Promise<void> {
  if (!item || !(item.system instanceof SkillModel)) return;
  const { fighter } = aloneFight<DaemonHunter>(actor);
  await rollCheck(actor, sheet, item.name, skillTerms(fighter, item.system));
}

export function skillTerms(fighter: Fighter, skill: SkillModel): readonly Term[] {
  // Two skills of the table's own may share a name.
  const ownSkills = skill.toOwnSkills();
  const check = ownSkills[0] ? ownCheck(ownSkills[0]) : skill.key;
  return check ? checkTerms({ ...fighter, sheet: { ...fighter.sheet, ownSkills } }, check) : [];
}
