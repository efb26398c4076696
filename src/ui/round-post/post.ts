/** One round as one forum post, in BBCode. It reads as it would to a player who owns none of the fighters. */
import type { Card } from "../../documents/chat-message.ts";
import { FALLEN } from "../../documents/fighter-actor.ts";
import { profileOfCombat } from "../../documents/ledger.ts";
import { plain } from "../../export/bbcode.ts";
import { profileOf } from "../../rules/catalogue.ts";
import { healthPools, type Profile } from "../../rules/engine/profile.ts";
import { activeProfile } from "../../settings.ts";
import { copy, proseOf } from "../card/forum.ts";
import { notify, t } from "../translate.ts";
import { type Cuts, TELLINGS } from "./cuts.ts";
import { joined, type Line, linesOf } from "./lines.ts";
import { findRound, originOf, type Round } from "./round.ts";
import { fallenIn, type Standing, standingsOf } from "./standing.ts";

/** In characters, prose aside. */
const ROOM = 5000;

/** @returns the text that was copied, which is empty when there is no such round. */
export async function copyRound(combat?: Combat | null, number?: number): Promise<string> {
  if (combat && !(combat instanceof Combat)) throw new TypeError(`"${String(combat)}" is not a combat`);
  if (number !== undefined && !Number.isInteger(number)) {
    throw new TypeError(`A round must be a whole number, not "${number}"`);
  }
  return copyFound(findRound(combat?.round ? String(combat.id) : undefined, number));
}

export function copyRoundOf(card: Card): Promise<string> {
  const { combat, round } = originOf(card);
  return copyFound(findRound(combat, round));
}

async function copyFound(round: Round | undefined): Promise<string> {
  const text = round ? postOf(round) : "";
  if (round) await copy(text, t("RoundPost.copied", { round: round.number }));
  else notify("warn", t("RoundPost.noRound"));
  return text;
}

/** In the fullest telling that fits, or else in the shortest. */
function postOf(round: Round): string {
  const { combat, told, soFar } = round;
  const profile = combat ? profileOfCombat(combat) : profileOf(soFar[0]?.system.ruleset ?? activeProfile().id);
  const standings = standingsOf(round, profile);
  const fallen = fallenIn(round, standings).map(({ name }) => name);
  const prose = told.reduce((length, card) => length + (proseOf(card) ? card.system.prose.length : 0), 0);

  let post = "";
  for (const cuts of TELLINGS) {
    post = [
      `[b]${t("RoundPost.heading", { round: round.number })}[/b]`,
      ...storyOf(told, cuts),
      ...(fallen.length > 0 ? [`[b]${plain(t("RoundPost.fallen", { names: fallen.join(", ") }))}[/b]`] : []),
      tableOf(standings, profile, cuts),
    ].join("\n");
    if (post.length - prose <= ROOM) break;
  }
  return post;
}

function storyOf(cards: Card[], cuts: Cuts): string[] {
  const names = cards.flatMap(({ system }) => system.cast.map(({ name }) => name));
  const lines = cards.flatMap((card): Line[] => [{ title: proseOf(card), rest: "" }, ...linesOf(card, cuts, names)]);
  return joined(
    lines.filter(({ title }) => title),
    cuts,
  );
}

/** On one line, since forums turn a line break inside a table into an empty row above it. */
function tableOf(standings: Standing[], profile: Profile, cuts: Cuts): string {
  const pools = healthPools(profile).map(({ id }) => t(`${profile.words}.Pool.${id}`));
  const heads = [t("RoundPost.fighter"), ...pools, t("RoundPost.state")].map((head) => `[b]${head}[/b]`);
  const stateOf = ({ effects }: Standing) => {
    const dead = effects.filter(({ id }) => id === "dead");
    const lasting = effects.filter(({ id, kind }) => kind === "wound" || FALLEN.includes(id));
    const shown = dead.length > 0 ? dead : cuts.has("notes") ? lasting : effects;
    return shown.map(({ id }) => t(`${profile.words}.Effect.${id}`)).join(", ");
  };
  const rows = [heads, ...standings.map((one) => [plain(one.name), ...one.health, stateOf(one)])];
  return `[table]${rows.map((cells) => `[tr]${cells.map((cell) => `[td]${cell}[/td]`).join("")}[/tr]`).join("")}[/table]`;
}
