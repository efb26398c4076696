/** A fighter's manoeuvres, with what keeps it from each whoever the target: its weapons, its skills, its state. */
import { iconPath } from "../../../paths.ts";
import { daemonHunter } from "../../../rules/daemon-hunter/index.ts";
import { ENGAGED } from "../../../rules/daemon-hunter/round/engagement.ts";
import type { Fight, Fighter } from "../../../rules/daemon-hunter/types.ts";
import { findFighter, isSame, setDistance } from "../../../rules/engine/fight.ts";
import { type Message, named } from "../../../rules/engine/message.ts";
import { actionOf, refusalOf } from "../../../rules/engine/task.ts";
import { fighterIdOf } from "../../../table/fighters.ts";
import { fightFor } from "../../menu/draft.ts";
import { translate } from "../../translate.ts";
import { manoeuvresOf } from "../rules-view.ts";

const ICONS: Record<string, string> = {
  strike: iconPath("sword-slice"),
  charge: iconPath("charging-bull"),
  leap: iconPath("jump-across"),
  whirlwind: iconPath("sword-spin"),
  disarm: iconPath("drop-weapon"),
  stun: iconPath("knockout"),
  sweep: iconPath("foot-trip"),
  judo: iconPath("kimono"),
  powerThrow: iconPath("weight-lifting-up"),
  tackle: iconPath("push"),
  cutThroat: iconPath("backstab"),
  strangle: iconPath("grab"),
  bayonet: iconPath("bayonet"),
  shoot: iconPath("targeting"),
  throw: iconPath("thrown-knife"),
  fire: iconPath("gunshot"),
  unleash: iconPath("magic-swirl"),
  taunt: iconPath("shouting"),
  mend: iconPath("healing"),
  stand: iconPath("body-balance"),
  reload: iconPath("reload-gun-barrel"),
  pickUp: iconPath("card-pickup"),
  draw: iconPath("switch-weapon"),
  drop: iconPath("fall-down"),
  letGo: iconPath("open-palm"),
};

const NEED_A_RUN = ["charge", "leap"];

/** An attack is tried on an unaware foe that stands just where it should, with each weapon and limb in turn. */
function whyNotAttack(alone: Fight, by: Fighter, id: string): Message | undefined {
  const foe: Fighter = { ...by, id: "foe", side: "foe", effects: [] };
  const fight: Fight = { ...alone, round: 0, fighters: [by, foe], distances: {} };
  setDistance(fight, by.id, foe.id, NEED_A_RUN.includes(id) ? ENGAGED : 1);
  const usual = { by: by.id, do: id, at: [foe.id], options: { stealth: true, rope: true } };
  const means = actionOf(daemonHunter, id)
    ?.fields(fight, usual)
    .flatMap((field) => (field.id === "with" && field.kind === "choice" ? field.options : []));
  const others = (means ?? []).map((one) => ({ ...usual, options: { ...usual.options, with: one.id } }));
  const reasons = [usual, ...others].map((declaration) => refusalOf(daemonHunter, fight, declaration)?.reason);
  const isOwn = (reason?: Message) => reason && !isSame(reason.data?.name, named(foe));
  return reasons.every(isOwn) ? reasons[0] : undefined;
}

/** Picking up and letting go need the scene: another's weapon on the ground, or the one who is held. */
function surroundings(actor: Actor.Implementation, alone: Fight, fighter: Fighter): { fight: Fight; by: string } {
  const by = fighterIdOf(actor);
  const fight = actor.pack ? alone : (fightFor(daemonHunter, { by, at: [] }) as Fight);
  return findFighter(fight, by) ? { fight, by } : { fight: alone, by: fighter.id };
}

/** The blows left in the round are the menu's concern, so that the list keeps its order through a turn. */
export function manoeuvreLists(actor: Actor.Implementation, alone: Fight, fighter: Fighter) {
  const { fight, by } = surroundings(actor, alone, fighter);
  const whyNot = (id: string) => refusalOf(daemonHunter, { ...fight, round: 0 }, { by, do: id, at: [], options: {} });
  const all = manoeuvresOf(daemonHunter, fighter).map((manoeuvre) => {
    const { id, group } = manoeuvre;
    const reason = group === "attack" ? whyNotAttack(alone, fighter, id) : whyNot(id)?.reason;
    const img = ICONS[id] ?? iconPath("crossed-swords");
    return { ...manoeuvre, img, reason: reason && translate(reason, { nameOf: () => actor.name, knows: () => true }) };
  });
  return { usable: all.filter(({ reason }) => !reason), barred: all.filter(({ reason }) => reason) };
}
