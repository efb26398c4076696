import { GearModel } from "../../data/item.ts";
import { templatePath } from "../../paths.ts";
import { PartsItemSheet, type RenderOptions } from "../application.ts";
import { t } from "../translate.ts";
import { controlsOf } from "./controls.ts";
import { ITEM_PARTIALS } from "./partials.ts";
import { richText } from "./rich-text.ts";
import { pickImage, SAVED_AS_TYPED, saveInput } from "./typing.ts";

const effects = () => import("./item-effects.ts");

async function editEffects(this: FighterItemSheet, _event: Event, button: HTMLElement): Promise<void> {
  if (this.isEditable) await (await effects()).editEffects(this.document, button);
}

/** The sheet of every ruleset's items. */
export class FighterItemSheet extends PartsItemSheet {
  static override DEFAULT_OPTIONS = {
    classes: ["daemon-hunter", "dh-sheet", "dh-item-sheet"],
    position: { width: 520 },
    window: { resizable: true },
    form: SAVED_AS_TYPED,
    actions: {
      pickImage(this: FighterItemSheet) {
        if (this.isEditable) void pickImage(this.document);
      },
      async post(this: FighterItemSheet) {
        await (await import("./hunter/traits.ts")).postItem(this.document);
      },
      async giveToCharacters(this: FighterItemSheet) {
        if (game.user.isGM) await (await import("./hunter/skills.ts")).giveToCharacters(this.document);
      },
      createEffect: editEffects,
      openEffect: editEffects,
      toggleEffect: editEffects,
      removeEffect: editEffects,
      addLine: editEffects,
      removeLine: editEffects,
    },
  };

  static override PARTS = {
    sheet: { template: templatePath("sheets/item"), templates: ITEM_PARTIALS, scrollable: [".dh-page"] },
  };

  protected override async _prepareContext(options: RenderOptions): Promise<object> {
    const item = this.document;
    const place = item.actor && item.system instanceof GearModel ? t(`Sheet.Place.${item.system.place}`) : "";
    return {
      ...(await super._prepareContext(options)),
      id: this.id,
      name: item.name,
      img: item.img,
      kind: game.i18n.localize(`TYPES.Item.${item.type}`),
      subtitle: place,
      ...(!item.limited && (await import("./item-context.ts")).itemContext(item, controlsOf(item, this.id))),
      description: await richText(item, "description"),
    };
  }

  protected override _onChangeForm(form: never, event: Event): void {
    // Foundry's own handler reveals a secret block.
    super._onChangeForm(form, event);
    const input = event.target as HTMLInputElement;
    if (!this.isEditable) return;
    if (input.dataset.part) void effects().then(({ saveLine }) => saveLine(this.document, input));
    else void saveInput(this.document, event);
  }
}
