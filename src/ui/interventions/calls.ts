/** What the API's `harm`, `heal`, `requestCheck` and `rest` do once they are loaded. */
import { type Card, findCard } from "../../documents/chat-message.ts";
import { loadRuleset } from "../../rules/catalogue.ts";
import type { FieldValues } from "../../rules/engine/field.ts";
import type { Intervention } from "../../rules/engine/intervention.ts";
import { activeProfile } from "../../settings.ts";
import { intervene } from "../../table/requests.ts";
import { notify, t } from "../translate.ts";
import { party } from "./fighters.ts";

export interface Call {
  do: string;
  /** By default, the party. */
  fighters?: string[];
  opponent?: string;
  options?: object;
}

/** Tells the user when the ruleset in play does not have it. */
export async function interventionOf(id: string): Promise<Intervention | undefined> {
  const { interventions, profile } = await loadRuleset(activeProfile().id);
  const found = interventions?.find((one) => one.id === id);
  const names = { ruleset: t(`${profile.words}.name`), what: t(`Intervention.Name.${id}`) };
  if (!found) notify("warn", t("Intervention.notInRuleset", names));
  return found;
}

/** @returns the card, or null when it is refused. */
export async function callIntervention({ fighters, options = {}, ...call }: Call): Promise<Card | null> {
  if (!(await interventionOf(call.do))) return null;
  const reached = fighters ?? party().map(({ id }) => id);
  const id = await intervene({ ...call, fighters: reached, options: asSent(options) });
  return (id && findCard(id)) || null;
}

/** What JSON cannot carry as a plain value goes as text, for the refusal to quote. */
function asSent(options: object): FieldValues {
  const given = Object.entries(options as Record<string, unknown>).filter(([, value]) => (value ?? null) !== null);
  const isPlain = (value: unknown) => typeof value === "boolean" || Number.isFinite(value);
  return Object.fromEntries(given.map(([id, value]) => [id, isPlain(value) ? (value as number) : String(value)]));
}

let resting = false;

/** The second click of a double click makes no second card. */
export async function restParty({ detail }: MouseEvent): Promise<void> {
  if (resting || detail > 1) return;
  resting = true;
  await callIntervention({ do: "rest" }).finally(() => (resting = false));
}
