/** An actor's wounds and conditions as a sheet lists them, and the GM's form that adds one. */
import { updatePaths } from "../../compat.ts";
import { FighterEffect, wordsFor } from "../../documents/active-effect.ts";
import { type Effect, SIDES } from "../../rules/engine/fight.ts";
import { newEffect } from "../../rules/engine/fighter.ts";
import type { EffectSpec, Profile } from "../../rules/engine/profile.ts";
import { signed, t } from "../translate.ts";
import { parseNumber } from "./typing.ts";

const MAX_FIGURE = 1000;

/** What a GM may set on an effect. Anything else would be shown, yet never read by the rules. */
export function settableOn(profile: Profile, spec?: EffectSpec): "severity" | EffectSpec["measure"] {
  if (profile.form) return spec?.measure;
  return spec?.kind === "wound" ? "severity" : "turns";
}

export function tagsOf({ critical, treated, turns }: Effect): string[] {
  return [
    ...(critical ? [t("Harm.critical")] : []),
    ...(treated ? [t("Harm.lasting")] : []),
    ...(turns === null ? [] : [t("Harm.turnsLeft", { count: turns })]),
  ];
}

/** Where a row's effect is found again: on the actor, or on one of its items. */
export function effectRow({ id, name, parent }: FighterEffect) {
  const item = parent instanceof Item ? parent : undefined;
  return { id, key: `${item?.id ?? ""}${id}`, itemId: item?.id, source: item?.name === name ? undefined : item?.name };
}

export function harmRows(actor: Actor.Implementation) {
  const { profile } = actor.system;
  return [...actor.allApplicableEffects()].flatMap((document) =>
    document.toEffects().map((effect) => {
      const spec = profile.effects.find(({ id }) => id === effect.id);
      const row = effectRow(document);
      const tags = [...tagsOf(effect), ...(spec?.measure === "amount" ? [signed(-effect.amount)] : [])];
      if (document.isPlain) return { ...row, ...wordsFor(profile, effect), img: document.img, kind: spec?.kind, tags };
      const { img, type } = FighterEffect.dataFor(profile, effect);
      const part = { key: `${row.key}-${effect.id}`, status: effect.id, tags: [...tags, row.source ?? document.name] };
      return { ...row, ...wordsFor(profile, effect), img, kind: type, ...part };
    }),
  );
}

/** @param status the one to end, when the effect is more than a wound or a condition. */
export async function removeHarm(effect: FighterEffect, status?: string): Promise<void> {
  const update = status ? effect.updateFor({ [status]: null }) : null;
  await (update ? updatePaths(effect, update) : effect.delete());
}

/** Those that only a change of the pools brings about are left out, and death is never the default. A value is `<id>:<side>`. */
export function harmChoices(profile: Profile) {
  const optionsOf = (kind: string) =>
    profile.effects
      .filter((spec) => spec.kind === kind && !spec.derived)
      .sort((a, b) => Number(a.id === "dead") - Number(b.id === "dead"))
      .flatMap((spec) =>
        (spec.sided ? SIDES : [""]).map((place) => ({
          value: `${spec.id}:${place}`,
          label: FighterEffect.dataFor(profile, newEffect(spec.id, { place })).name,
          settable: settableOn(profile, spec),
        })),
      );
  return ["wound", "condition"]
    .map((kind) => ({ kind, label: game.i18n.localize(`TYPES.ActiveEffect.${kind}`), options: optionsOf(kind) }))
    .filter(({ options }) => options.length > 0);
}

export async function addHarm(actor: Actor.Implementation, form: HTMLElement): Promise<void> {
  const input = (name: string) => form.querySelector<HTMLInputElement>(`[data-harm=${name}]`);
  const [id = "", place = ""] = input("effect")?.value.split(":") ?? [];
  const { profile } = actor.system;
  const spec = profile.effects.find((one) => one.id === id);
  const settable = settableOn(profile, spec);
  const values: Partial<Effect> = { critical: settable === "severity" && input("critical")?.checked };
  if (settable === "turns" || settable === "amount") {
    const typed = input(settable)?.value.trim() ?? "";
    const figure = parseNumber(typed);
    if (typed && Number.isInteger(figure) && figure >= 1 && figure <= MAX_FIGURE) values[settable] = figure;
    else if (typed || settable === "amount") {
      const format = { field: t(`Harm.${settable}`), typed, max: String(MAX_FIGURE) };
      return void ui.notifications.warn("DH.Harm.badFigure", { format });
    }
  }
  clear(form);
  await worsen(actor, newEffect(id, { place, ...values }));
}

/** The same wound in the same place does not add up, and is never made lighter. */
async function worsen(actor: Actor.Implementation, added: Effect): Promise<void> {
  const { profile } = actor.system;
  const isSame = ({ id, place }: Effect) => id === added.id && place === added.place;
  const same = actor.effects.find((document) => document.isPlain && document.toEffects().some(isSame));
  const had = same?.toEffect();
  if (!same || !had) {
    return void (await actor.createEmbeddedDocuments("ActiveEffect", [FighterEffect.dataFor(profile, added)]));
  }
  const system = {
    ...(added.critical && (!had.critical || had.treated) && { critical: true, treated: false }),
    ...(!had.critical && had.treated && { treated: false }),
    ...((added.turns ?? Infinity) > (had.turns ?? Infinity) && { turns: added.turns }),
    ...(added.amount > had.amount && { amount: added.amount }),
  };
  if (Object.keys(system).length > 0) await updatePaths(same, { system });
  else ui.notifications.info("DH.Harm.already", { format: { name: actor.name, effect: same.name } });
}

/** A redraw keeps what was picked, so the next wound would be critical too. */
function clear(form: HTMLElement): void {
  for (const select of form.querySelectorAll("select")) select.selectedIndex = 0;
  for (const input of form.querySelectorAll("input"))
    Object.assign(input, { checked: false, value: input.defaultValue });
}
