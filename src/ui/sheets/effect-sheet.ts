import { wordsFor } from "../../documents/active-effect.ts";
import { templatePath } from "../../paths.ts";
import { SIDES } from "../../rules/engine/fight.ts";
import { newEffect } from "../../rules/engine/fighter.ts";
import { PartsEffectSheet, type RenderOptions } from "../application.ts";
import { t } from "../translate.ts";
import { among, controlsOf } from "./controls.ts";
import { settableOn } from "./harm.ts";
import { PARTIALS } from "./partials.ts";
import { SAVED_AS_TYPED, saveInput } from "./typing.ts";

/** The sheet of a wound or a condition. A GM's ordinary effects keep Foundry's own. */
export class FighterEffectSheet extends PartsEffectSheet {
  static override DEFAULT_OPTIONS = {
    classes: ["daemon-hunter", "dh-sheet", "dh-effect-sheet"],
    position: { width: 440 },
    form: SAVED_AS_TYPED,
  };

  static override PARTS = { sheet: { template: templatePath("sheets/effect"), templates: PARTIALS } };

  override get isEditable(): boolean {
    return super.isEditable && game.user.isGM;
  }

  protected override async _prepareContext(options: RenderOptions): Promise<object> {
    const { name, img, type, spec, profile } = this.document;
    const control = controlsOf(this.document, this.id);
    const side = control("place", t("Harm.side"), among(SIDES, "Hunter.Side"));
    const controls = {
      severity: [control("critical", t("Harm.critical")), control("treated", t("Harm.treated"))],
      turns: [control("turns", t("Harm.turns"), { hint: t("Harm.turnsHint") })],
      amount: [control("amount", t("Harm.amount"))],
    };
    const settable = profile && settableOn(profile, spec);
    return {
      ...(await super._prepareContext(options)),
      name,
      img,
      kind: game.i18n.localize(`TYPES.ActiveEffect.${type}`),
      hint: profile && spec ? wordsFor(profile, this.document.toEffect() ?? newEffect(spec.id)).hint : "",
      controls: [...(spec?.sided ? [side] : []), ...(settable ? controls[settable] : [])],
    };
  }

  protected override _onChangeForm(_form: unknown, event: Event): void {
    if (this.isEditable) void saveInput(this.document, event);
  }
}
