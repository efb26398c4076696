import { templatePath } from "../../paths.ts";
import { loadRuleset } from "../../rules/catalogue.ts";
import type { Profile, ValueSpec } from "../../rules/engine/profile.ts";
import { t } from "../translate.ts";
import { type ControlMaker, describedControls, shown } from "./controls.ts";
import { gearList } from "./fighter-context.ts";
import { FighterSheet } from "./fighter-sheet.ts";
import { figureOf } from "./figures.ts";
import { PARTIALS } from "./partials.ts";
import { aloneFight, manoeuvresOf } from "./rules-view.ts";

/** The values that are set, in a line. */
function summaryOf({ words }: Profile, specs: readonly ValueSpec[], item: Item.Implementation): string {
  const parts = specs.flatMap(({ id, kind }) => {
    const value: unknown = foundry.utils.getProperty(item.system, id);
    if (!value) return [];
    const label = t(`${words}.Value.${id}`);
    if (kind === "toggle") return label;
    if (kind === "choice") return t("Sheet.named", { label, value: t(`${words}.Choice.${id}.${value}`) });
    return t("Sheet.pair", { label, value: shown(value) });
  });
  return parts.join(" · ");
}

/** The actor sheet of a ruleset that describes its values in `profile.form`. */
export class DescribedSheet extends FighterSheet {
  static override DEFAULT_OPTIONS = { classes: ["dh-described-sheet"], position: { width: 860, height: 700 } };

  static override PARTS = {
    sheet: { template: templatePath("sheets/described"), templates: PARTIALS, scrollable: [".dh-page"] },
  };

  protected async rulesetContext(control: ControlMaker): Promise<object> {
    const { actor } = this;
    const { profile } = actor.system;
    const ruleset = await loadRuleset(profile.id);
    const { fight, fighter } = aloneFight(actor);
    return {
      groups: profile.form?.groups.map(({ id, values }) => ({
        label: t(`${profile.words}.Group.${id}`),
        controls: describedControls(control, profile, values),
      })),
      totals: ruleset.readouts?.(fight, fighter).map(figureOf),
      gear: Object.entries(profile.form?.items ?? {}).map(([type, { usedAt, values }]) =>
        gearList(actor, type, usedAt, (item) => ({ summary: summaryOf(profile, values, item) })),
      ),
      manoeuvres: manoeuvresOf(ruleset, fighter),
    };
  }
}
