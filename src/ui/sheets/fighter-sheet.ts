import { updatePaths } from "../../compat.ts";
import { iconPath, SYSTEM_ID, templatePath } from "../../paths.ts";
import { GEAR_PLACES } from "../../rules/engine/fight.ts";
import { type Parts, PartsActorSheet, type RenderOptions } from "../application.ts";
import { openMenu } from "../menu/open.ts";
import { isPutForward, togglePutForward } from "../sight.ts";
import { t } from "../translate.ts";
import { type ControlMaker, controlsOf } from "./controls.ts";
import { ordinaryEffects, poolBars } from "./fighter-context.ts";
import { addHarm, harmChoices, harmRows, removeHarm } from "./harm.ts";
import { goForTargeted, orderControls } from "./orders.ts";
import { PARTIALS } from "./partials.ts";
import { richText } from "./rich-text.ts";
import { pickImage, SAVED_AS_TYPED, saveInput } from "./typing.ts";

const inventory = () => import("./inventory.ts");

type Act = (actor: Actor.Implementation, target: HTMLElement, sheet: HTMLElement) => unknown;

export function itemAt(actor: Actor.Implementation, element: Element): Item.Implementation | undefined {
  return actor.items.get(element.closest<HTMLElement>("[data-item-id]")?.dataset.itemId ?? "");
}

function effectAt(actor: Actor.Implementation, element: HTMLElement) {
  const { effectId = "", effectItem = "" } = element.closest<HTMLElement>("[data-effect-id]")?.dataset ?? {};
  return (effectItem ? actor.items.get(effectItem) : actor)?.effects.get(effectId);
}

function documentAt(actor: Actor.Implementation, element: HTMLElement) {
  return effectAt(actor, element) ?? itemAt(actor, element);
}

/** An action for whoever may edit the sheet. */
export function forOwner(act: Act) {
  return function (this: FighterSheet, _event: Event, target: HTMLElement): void {
    if (this.isEditable) void act(this.actor, target, this.element);
  };
}

export function forGM(act: Act) {
  return forOwner((actor, target, sheet) => game.user.isGM && act(actor, target, sheet));
}

async function createEffect(actor: Actor.Implementation): Promise<void> {
  const data = { name: t("Sheet.newEffect"), img: iconPath("aura") };
  const [effect] = await actor.createEmbeddedDocuments("ActiveEffect", [data]);
  if (effect) await (await inventory()).openSheet(effect);
}

/** What the actor sheets of every ruleset do. */
export abstract class FighterSheet extends PartsActorSheet {
  static override DEFAULT_OPTIONS: object = {
    classes: ["daemon-hunter", "dh-sheet", "dh-fighter-sheet"],
    window: { resizable: true },
    form: SAVED_AS_TYPED,
    actions: {
      pickImage: forOwner(pickImage),
      createItem: forOwner(async (actor, { dataset }) => (await inventory()).createItem(actor, dataset.type ?? "")),
      place: forOwner(async (actor, target) => {
        const [item, place] = [itemAt(actor, target), GEAR_PLACES.find((id) => id === target.dataset.place)];
        return item && place && (await inventory()).placeGear(actor, item, place);
      }),
      attack: forOwner((actor, { dataset }) =>
        openMenu({ actor, options: dataset.with ? { with: dataset.with } : {} }),
      ),
      manoeuvre: forOwner((actor, { dataset }) => openMenu({ actor, action: dataset.manoeuvre })),
      remove: forOwner(async (actor, target) => {
        const document = documentAt(actor, target);
        return document && (await inventory()).confirmDeletion(document);
      }),
      addHarm: forGM((actor, target) => addHarm(actor, target.parentElement ?? target)),
      removeHarm: forGM((actor, target) => {
        const effect = effectAt(actor, target);
        return effect && removeHarm(effect, target.closest<HTMLElement>("[data-status]")?.dataset.status);
      }),
      putForward: forGM(togglePutForward),
      goForTargeted: forOwner(goForTargeted),
      createEffect: forGM(createEffect),
      toggleEffect: forGM((actor, target) => {
        const effect = effectAt(actor, target);
        return effect && updatePaths(effect, { disabled: !effect.disabled });
      }),
      async open(this: FighterSheet, _event: Event, target: HTMLElement) {
        const document = documentAt(this.actor, target);
        if (document) await (await inventory()).openSheet(document);
      },
      toggleSums(this: FighterSheet) {
        this.showsSums = !this.showsSums;
        void this.render();
      },
    },
  };

  protected showsSums = false;

  /** What the ruleset's own template needs. */
  protected abstract rulesetContext(control: ControlMaker): object | Promise<object>;

  protected override _configureRenderParts(options: RenderOptions): Parts {
    if (!this.actor.limited) return super._configureRenderParts(options);
    return { sheet: { template: templatePath("sheets/limited"), templates: PARTIALS } };
  }

  /** An actor's name may be a secret, which its token's is not. */
  private get shownName(): string {
    const { actor } = this;
    return actor.limited ? (actor.token ?? actor.prototypeToken).name || actor.name : actor.name;
  }

  override get title(): string {
    return this.actor.limited ? this.shownName : super.title;
  }

  protected override async _prepareContext(options: RenderOptions): Promise<object> {
    const { actor, id } = this;
    const { profile } = actor.system;
    const outward = {
      ...(await super._prepareContext(options)),
      id,
      name: this.shownName,
      img: actor.img,
      biography: await richText(actor, "biography"),
    };
    if (actor.limited) return outward;
    const control = controlsOf(actor, id);
    return {
      ...outward,
      gm: game.user.isGM && this.isEditable,
      showsSums: this.showsSums,
      // The players can be shown only an actor of the world: not a token's own, nor a compendium's.
      mayPutForward: actor.system.isEnemy && !actor.isToken && !actor.pack,
      isPutForward: isPutForward(actor),
      kind: game.i18n.localize(`TYPES.Actor.${actor.type}`),
      pools: poolBars(actor, control),
      orders: orderControls(actor, control),
      harm: harmRows(actor),
      harmChoices: harmChoices(profile),
      effects: ordinaryEffects(actor),
      ...(await this.rulesetContext(control)),
    };
  }

  /** Foundry disables every control for an observer, who may still look around. */
  protected override async _onRender(context: object, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    for (const button of this.element.querySelectorAll<HTMLButtonElement>("button[data-looks]"))
      button.disabled = false;
  }

  protected override _onChangeForm(form: never, event: Event): void {
    // Foundry's own handler reveals a secret block.
    super._onChangeForm(form, event);
    const { actor } = this;
    if (this.isEditable) void saveInput(itemAt(actor, event.target as HTMLElement) ?? actor, event);
  }

  protected override async _onDragStart(event: DragEvent): Promise<void> {
    const row = event.currentTarget as HTMLElement;
    const action = row.dataset.manoeuvre;
    const manoeuvre = action && { type: `${SYSTEM_ID}.action`, actorUuid: this.actor.uuid, action };
    const data = manoeuvre || itemAt(this.actor, row)?.toDragData();
    if (data) event.dataTransfer?.setData("text/plain", JSON.stringify(data));
    else await super._onDragStart(event);
  }

  /** A drop within the sheet is Foundry's own sorting. */
  protected override async _onDropItem(event: DragEvent, item: Item.Implementation) {
    if (!this.isEditable) return null;
    return await (item.actor?.uuid === this.actor.uuid
      ? super._onDropItem(event, item)
      : (await inventory()).receiveItem(this.actor, item));
  }
}
