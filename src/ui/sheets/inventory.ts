/** Taking items in hand, putting them on, and passing them from one actor to another. */
import { updatePaths } from "../../compat.ts";
import { ArmourModel, WeaponModel } from "../../data/daemon-hunter/gear.ts";
import { SkillModel } from "../../data/daemon-hunter/skill.ts";
import { quantityOf, StackModel } from "../../data/daemon-hunter/stack.ts";
import { GearModel } from "../../data/item.ts";
import { loadRuleset } from "../../rules/catalogue.ts";
import { freeHands, handsNeeded } from "../../rules/daemon-hunter/fighter/hands.ts";
import type { DaemonHunter, Weapon } from "../../rules/daemon-hunter/types.ts";
import type { Declaration } from "../../rules/engine/action.ts";
import type { GearPlace } from "../../rules/engine/fight.ts";
import { declare } from "../../table/requests.ts";
import { fighterIdOf, locate } from "../../table/fighters.ts";
import { bodyOf } from "../../table/map/geometry.ts";
import { spotAt } from "../../table/map/lying.ts";
import { fightFor } from "../menu/draft.ts";
import { movingGear } from "../menu/opening.ts";
import { aloneFight, roundOf } from "./rules-view.ts";
import { addTo, inTurn, stackFor } from "./stacks.ts";

type Owner = Actor.Implementation;
type Owned = Item.Implementation;

/** The items on their way to another actor, which a second drop must not copy. */
const moving = new Set<Owned>();

const HANDS = 2;

/** Outside Daemon Hunter, a weapon takes one hand, unless it is an implant. */
function hasHandFor(actor: Owner, item: Owned): boolean {
  if (item.system instanceof WeaponModel) {
    const { fighter } = aloneFight<DaemonHunter>(actor);
    return handsNeeded(fighter, item.toGear() as Weapon) <= Math.max(freeHands(fighter), 0);
  }
  const takesHand = ({ system }: Owned) => !("skill" in system && system.skill === "implants");
  const held = actor.items.filter((other) => other.toGear()?.place === "hand" && takesHand(other));
  return !takesHand(item) || held.length < HANDS;
}

/** Once rounds are counted, a change of place costs what it does in the menu. */
async function actionMoving(actor: Owner, item: Owned, to: GearPlace): Promise<Declaration | undefined> {
  const ruleset = await loadRuleset(actor.system.profile.id);
  const by = fighterIdOf(actor);
  return movingGear(ruleset, fightFor(ruleset, { by, at: [] }), by, item.id ?? "", to);
}

export async function placeGear(actor: Owner, item: Owned, place: GearPlace): Promise<void> {
  const { system } = item;
  if (!(system instanceof GearModel) || system.place === place) return;
  if (place === "hand" && !hasHandFor(actor, item)) {
    return void ui.notifications.warn("DH.Sheet.handsFull", { format: { item: item.name, actor: actor.name } });
  }
  // What lies on the ground is picked up before it is put away.
  const first = system.place === "ground" ? "hand" : place;
  const action = roundOf(actor) > 0 && (await actionMoving(actor, item, first));
  if (action && (!(await declare([action])) || first === place || item.toGear()?.place !== first)) return;
  const rival = system instanceof ArmourModel && place === "worn" && system.rivalIn(system.slot);
  if (rival) await updatePaths(rival, { "system.place": "carried" });
  const token = system instanceof WeaponModel && place === "ground" && locate(fighterIdOf(actor))?.token;
  await updatePaths(item, { "system.place": place, ...(token && { "system.spot": spotAt(bodyOf(token)) }) });
}

/** Outside combat, a first weapon or piece of armour is ready for use at once. */
function arrivalPlace(actor: Owner, gear: GearModel): GearPlace {
  if (roundOf(actor) > 0) return "carried";
  // An occupied slot is the item's own concern.
  if (gear instanceof ArmourModel) return "worn";
  return actor.items.some((item) => item.toGear()?.place === gear.usedAt) ? "carried" : gear.usedAt;
}

/** An actor of the sidebar whose tokens are copies of it, as an enemy's are: what it loses, they all lose. */
function isTemplate(actor: Owner): boolean {
  return (
    !actor.isToken && (!actor.prototypeToken.actorLink || actor.getDependentTokens().some((token) => !token.actorLink))
  );
}

/** The rulebook's skills are told apart by their keys, and the GM's own by their names. */
export function hasSkillLike(actor: Owner, { system, name }: Owned): boolean {
  if (!(system instanceof SkillModel)) return false;
  const isLike = (own: Owned) =>
    own.system instanceof SkillModel && own.system.key === system.key && (system.key !== "" || own.name === name);
  return actor.items.some(isLike);
}

/** Gear moves from another fighter. It is copied from the sidebar's items, from a compendium and from a template. */
export async function receiveItem(actor: Owner, item: Owned): Promise<Owned | null> {
  const { system } = item;
  const format = { item: item.name, actor: actor.name };
  if (hasSkillLike(actor, item)) {
    ui.notifications.info("DH.Sheet.skillKnown", { format });
    return null;
  }
  const owner = (system instanceof GearModel || system instanceof StackModel) && !item.pack ? item.actor : null;
  const moves = owner !== null && !isTemplate(owner);
  if (owner && !item.isOwner) {
    ui.notifications.warn("DH.Sheet.notYours", { format });
    return null;
  }
  if (moving.has(item)) return null;

  if (moves) moving.add(item);
  return inTurn(async () => {
    const count = quantityOf(item);
    const stack = stackFor(actor, item);
    // It arrives first, so that a refusal loses nothing.
    const received = stack ? (await addTo(stack, count)) && stack : await addCopy(actor, item);
    if (!received || !moves || (await item.delete().catch(() => undefined))) return received || null;
    await (stack ? addTo(stack, -count) : received.delete());
    ui.notifications.warn("DH.Sheet.notMoved", { format });
    return null;
  }).finally(() => moving.delete(item));
}

async function addCopy(actor: Owner, item: Owned): Promise<Owned | undefined> {
  const { _id, folder, ownership, ...data } = item.toObject();
  data.sort = Math.max(0, ...actor.items.map(({ sort }) => sort)) + CONST.SORT_INTEGER_DENSITY;
  if (item.system instanceof GearModel)
    foundry.utils.setProperty(data, "system.place", arrivalPlace(actor, item.system));
  return (await actor.createEmbeddedDocuments("Item", [data]))[0];
}

/** Opens the new item's sheet, where it is named. */
export async function createItem(actor: Owner, type: string, values = {}): Promise<void> {
  const data = { type: type as Item.SubType, name: game.i18n.localize(`TYPES.Item.${type}`), ...values };
  const [item] = await actor.createEmbeddedDocuments("Item", [data]);
  if (item) await openSheet(item);
}

export async function openSheet({ sheet }: { sheet: unknown }): Promise<void> {
  if (sheet instanceof foundry.applications.api.ApplicationV2) await sheet.render({ force: true });
}

export async function confirmDeletion(document: Owned | ActiveEffect.Implementation): Promise<void> {
  const confirmed = await foundry.applications.api.DialogV2.confirm({
    window: { title: "DH.Sheet.deleteTitle" },
    content: `<p>${foundry.utils.escapeHTML(game.i18n.format("DH.Sheet.deleteQuestion", { name: document.name }))}</p>`,
  });
  if (confirmed) await document.delete();
}
