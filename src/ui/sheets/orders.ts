/** A fighter's standing orders, for templates/sheets/parts/orders.hbs. */
import { updatePaths } from "../../compat.ts";
import { aimOrders, COUNTER_ORDERS, defenceOrders, PLAYED_BY, TARGET_ORDERS } from "../../data/fighter.ts";
import { STANCES } from "../../rules/engine/fight.ts";
import { setting } from "../../settings.ts";
import { fighterIdOf, locate, locateAll, type Located, sideOf } from "../../table/fighters.ts";
import { isShownHere } from "../sight.ts";
import { t } from "../translate.ts";
import { among, type Control, type ControlMaker } from "./controls.ts";

type Fighter = Actor.Implementation;

/** For its own turn, then for the blows that it is dealt. */
export function orderControls(actor: Fighter, control: ControlMaker): Control[] {
  const { profile, isEnemy } = actor.system;
  const { words, zones, defences, counters, diceless } = profile;
  const player = (id: string) => t(`Orders.PlayedBy.${id === "orders" ? id : isEnemy ? "gm" : "player"}`);
  const zone = (id: string) => t(id ? `${words}.Zone.${id}` : "Sheet.Order.noAim");
  const defence = (id: string) => t(defences.includes(id) ? `${words}.Order.${id}` : `Sheet.Order.${id}`);
  const targets = targetsOf(actor);
  return [
    control("orders.playedBy", t("Orders.playedBy"), { choices: PLAYED_BY, nameOf: player }),
    control("orders.target", t("Orders.target"), {
      choices: [...targets.keys()],
      nameOf: (id) => targets.get(id) ?? "",
    }),
    control("orders.stance", t("Orders.stance"), among(STANCES, "Orders.Stance")),
    zones && control("orders.aim", t("Sheet.aim"), { choices: aimOrders(profile), nameOf: zone }),
    defences.length > 0 &&
      control("orders.defence", t("Sheet.defence"), { choices: defenceOrders(profile), nameOf: defence }),
    counters && control("orders.counters", t("Sheet.counters"), among(COUNTER_ORDERS, "Sheet.Order")),
    setting("realDice") && !diceless && control("orders.realDice", t("Sheet.realDice")),
  ].filter((one) => typeof one === "object");
}

/** A list cannot tell three orcs apart as well as the map does. */
export async function goForTargeted(actor: Fighter): Promise<void> {
  const targeted = locateAll([...game.user.targets].map(({ document }) => document.uuid));
  const foe = targeted.find((fighter) => isFoe(actor, fighter));
  if (foe) await updatePaths(actor, { "system.orders.target": orderFor(foe) });
  else ui.notifications.warn(t("Orders.noTarget"));
}

/** A linked actor is named by its own UUID, so that the order holds on every scene. */
function orderFor({ id, actor }: Located): string {
  return actor.isToken ? id : actor.uuid;
}

function isFoe(actor: Fighter, other: Located): boolean {
  const side = String((locate(fighterIdOf(actor))?.token ?? actor.prototypeToken).disposition);
  return other.actor !== actor && other.actor.system.profile === actor.system.profile && sideOf(other) !== side;
}

/** By the value to store: the two rules, then the foes that this user sees on the scene, then the party. */
function targetsOf(actor: Fighter): Map<string, string> {
  const { target } = actor.system.orders;
  const tokens = (actor.token?.parent ?? canvas.scene)?.tokens.map(({ uuid }) => uuid) ?? [];
  const party = game.actors.filter(({ hasPlayerOwner }) => hasPlayerOwner).map(({ uuid }) => uuid);
  const foes = locateAll([...tokens, ...party, target]).filter(
    (other) => isFoe(actor, other) && (game.user.isGM || isShownHere(other)),
  );
  const names = new Map<string, string>(TARGET_ORDERS.map((id) => [id, t(`Orders.Target.${id}`)]));
  const copies = new Map<string, number>();
  for (const foe of foes.toSorted((a, b) => a.name.localeCompare(b.name, game.i18n.lang))) {
    if (names.has(orderFor(foe))) continue;
    const copy = (copies.get(foe.name) ?? 0) + 1;
    copies.set(foe.name, copy);
    names.set(orderFor(foe), copy > 1 ? `${foe.name} (${copy})` : foe.name);
  }
  if (!names.has(target)) names.set(target, t("Orders.Target.gone"));
  return names;
}
