/** What the loot window shows. A player learns of the fallen only what can be taken from them. */
import { writingGM } from "../../compat.ts";
import { HunterModel } from "../../data/daemon-hunter/hunter.ts";
import { quantityOf } from "../../data/daemon-hunter/stack.ts";
import { iconPath } from "../../paths.ts";
import { moneyOf } from "../../table/changes/handover.ts";
import { isKeptFromPlayers, locateAll, type Located, onceEach } from "../../table/fighters.ts";
import { lootOf } from "../../table/loot/belongings.ts";
import { isHelpless, isOpen, openForLooting } from "../../table/loot/open.ts";
import { isPausedForUser } from "../follow.ts";
import { selectedTokens } from "../menu/open.ts";
import { viewerOf } from "../reader.ts";
import { summaryOf } from "../sheets/hunter/summaries.ts";
import { t } from "../translate.ts";
import { fallenEnemies, fallenInView } from "./calls.ts";

/** Those for whom this user can take, the likeliest first. The GM's are the characters. */
export function takers(): Located[] {
  const tokens = [...selectedTokens(), ...(canvas.scene?.tokens ?? [])];
  const hasCopies = (actor: Actor) => tokens.some(({ actorId, actorLink }) => actorId === actor.id && !actorLink);
  const actors = [game.user.character ?? [], game.actors.contents].flat().filter((actor) => !hasCopies(actor));
  const ids = onceEach([...selectedTokens(), ...actors, ...tokens].map(({ uuid }) => uuid));
  return locateAll(ids).filter((fighter) => {
    const { system, isOwner } = fighter.actor;
    return system instanceof HunterModel && isOwner && !(game.user.isGM && system.isEnemy) && !isHelpless(fighter);
  });
}

/** The GM also sees those who are not open. */
export function fallenShown(): Located[] {
  if (!game.user.isGM) return openForLooting().filter(({ token }) => !token?.hidden);
  return locateAll(onceEach([...fallenInView(), ...openForLooting()].map(({ id }) => id)));
}

function lotsOf(fallen: Located) {
  const lots = lootOf(fallen).map((item) => {
    const { id, name, img } = item;
    const damaged = "damaged" in item.system && item.system.damaged;
    return { what: String(id), name, img, count: quantityOf(item), summary: summaryOf(item), damaged };
  });
  const purse = { what: "money", name: t("Sheet.money"), img: iconPath("two-coins"), count: moneyOf(fallen.actor) };
  return [...(purse.count > 0 ? [purse] : []), ...lots].map((lot) => ({ ...lot, several: lot.count > 1 }));
}

function bodyOf(fallen: Located) {
  const { id, img } = fallen;
  const viewer = viewerOf();
  return {
    id,
    key: id.replaceAll(".", "-"),
    name: viewer.nameOf(id),
    img: viewer.sees(id) ? img : iconPath("death-skull"),
    open: isOpen(fallen),
    unseen: game.user.isGM && isKeptFromPlayers(fallen),
    lots: lotsOf(fallen),
  };
}

export function lootContext(taker: string | undefined) {
  const bodies = fallenShown().map(bodyOf);
  const obstacle = !writingGM() ? "Loot.noGm" : isPausedForUser() ? "Table.paused" : taker ? "" : "Loot.noTaker";
  const choices = takers().sort((a, b) => a.name.localeCompare(b.name, game.i18n.lang));
  return {
    gm: game.user.isGM,
    bodies,
    takers: choices.map(({ id, name }) => ({ id, name, selected: id === taker })),
    anyOpen: bodies.some(({ open }) => open),
    anyClosed: game.user.isGM && !fallenEnemies().every(isOpen),
    severalToTake: bodies.filter(({ open, lots }) => open && lots.length > 0).length > 1,
    obstacle: obstacle && bodies.length > 0 ? t(obstacle) : "",
  };
}
