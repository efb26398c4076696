/** Traits: their rows on a fighter's sheet, their own sheet, and their text in the chat. Loaded on demand. */
import { currentAudience } from "../../../compat.ts";
import { CHECKS, POWER_KINDS, requestFor, type StoredPower } from "../../../data/daemon-hunter/power.ts";
import type { TraitModel } from "../../../data/daemon-hunter/trait.ts";
import { usesLeft } from "../../../rules/daemon-hunter/traits/powers.ts";
import { CHARACTERISTICS, type Fight, type Fighter, TIMED_CONDITIONS } from "../../../rules/daemon-hunter/types.ts";
import { fighterIdOf, locate, speakerOf } from "../../../table/fighters.ts";
import { openMenu } from "../../menu/open.ts";
import { t } from "../../translate.ts";
import type { Control, ControlMaker } from "../controls.ts";
import { conditionName, summaryOf } from "./summaries.ts";

export const orNone = (choices: readonly string[], nameOf: (id: string) => string) => ({
  choices: ["", ...choices],
  nameOf: (id: string) => (id ? nameOf(id) : t("Hunter.Hazard.none")),
});

const checkName = (id: string) =>
  t(`Hunter.${CHARACTERISTICS.some((one) => one === id) ? "Characteristic" : "Skill"}.${id}`);

/** A condition with its turns, then a check with its required value. */
function conditionControls(control: ControlMaker, at: string, stored: Pick<StoredPower, "condition" | "check">) {
  const field = (id: string, extras = {}) => control(`${at}.${id}`, t(`Hunter.Hazard.Field.${id}`), extras);
  const [label, checks] =
    at === "power" ? ["Hunter.Hazard.Field.check", CHECKS] : ["Trait.resistedBy", CHARACTERISTICS];
  return {
    condition: [
      field("condition", orNone(TIMED_CONDITIONS, conditionName)),
      ...(stored.condition ? [field("turns")] : []),
    ],
    check: [control(`${at}.check`, t(label), orNone(checks, checkName)), ...(stored.check ? [field("required")] : [])],
  };
}

/** For the sheet of any item that has a `powerField`. */
export function powerControls(control: ControlMaker, power: StoredPower, isUsedUp = false): Control[] {
  const own = (id: string, extras = {}) => control(`power.${id}`, t(`Trait.${id}`), extras);
  const kind = own(
    "kind",
    orNone(POWER_KINDS, (id) => t(`Trait.Kind.${id}`)),
  );
  if (!power.kind) return [kind];
  const targets = own("targets", power.kind === "healing" ? { hint: t("Trait.targetsHint") } : {});
  const reach = [own("range", { hint: t("Trait.rangeHint") }), targets];
  if (!isUsedUp) reach.push(own("uses", { hint: t("Trait.usesHint") }));
  if (power.kind === "healing") return [kind, own("amount"), ...reach];
  const toggles = ["endurance", "bleeds", "pierce"].map((id) => control(`power.${id}`, t(`Hunter.Hazard.Field.${id}`)));
  const { condition, check } = conditionControls(control, "power", power);
  return [kind, own("amount"), ...reach, ...toggles, ...check, ...condition];
}

export function traitGroups(control: ControlMaker, { power, affliction }: TraitModel) {
  const { condition, check } = conditionControls(control, "affliction", affliction);
  const more = affliction.condition ? [...check, control("affliction.natural", t("Trait.natural"))] : [];
  return [
    { label: t("Trait.power"), controls: powerControls(control, power) },
    { label: t("Trait.affliction"), controls: [...condition, ...more] },
  ];
}

/** The row of a trait, or of a stack of gear. */
export function powerRow(item: Item.Implementation, fight: Fight, fighter: Fighter) {
  const { id, name, img } = item;
  const power = fighter.sheet.powers?.find((one) => one.id === id);
  const uses = power?.uses ? `${usesLeft(fight, fighter, power)} / ${power.uses}` : "";
  return { id, name, img, usable: power !== undefined, uses, summary: summaryOf(item) };
}

/** Opens the menu on the item's harm or healing. */
export async function usePower(actor: Actor.Implementation, item?: Item.Implementation): Promise<void> {
  const request = item && requestFor(item);
  if (request) await openMenu({ actor, ...request });
}

/** Its name and its description, without the secret blocks, in the user's message mode. */
export async function postItem(item?: Item.Implementation): Promise<void> {
  if (!item) return;
  const description = String(foundry.utils.getProperty(item.system, "description"));
  const options = { secrets: false, relativeTo: item };
  const content = await foundry.applications.ux.TextEditor.implementation.enrichHTML(description, options);
  const owner = item.actor && locate(fighterIdOf(item.actor));
  await ChatMessage.create({
    ...(owner && { speaker: speakerOf(owner) }),
    content: `<h4>${foundry.utils.escapeHTML(item.name)}</h4>${content}`,
    ...currentAudience(),
  });
}
