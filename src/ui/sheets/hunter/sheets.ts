import { templatePath } from "../../../paths.ts";
import type { RenderOptions } from "../../application.ts";
import { restore } from "../../care/condition.ts";
import { copyAsPost, fillFromPost } from "../../import/entries.ts";
import { lootWindow } from "../../loot/entries.ts";
import type { ControlMaker } from "../controls.ts";
import { FighterSheet, forGM, forOwner, itemAt } from "../fighter-sheet.ts";
import { HUNTER_PARTIALS } from "../partials.ts";

const TABS = ["combat", "skills", "gear", "health", "profile"];

/** They need the rules, which are not loaded at start. */
const checks = () => import("./checks.ts");
const traits = () => import("./traits.ts");
const stacks = () => import("../stacks.ts");

function step(more: number) {
  return forOwner(async (actor, target) => {
    const [stack, { addTo, inTurn }] = [itemAt(actor, target), await stacks()];
    if (stack) await inTurn(() => addTo(stack, more));
  });
}

abstract class HunterSheet extends FighterSheet {
  static override DEFAULT_OPTIONS: object = {
    actions: {
      rollCharacteristic: forOwner(async (actor, { dataset }, sheet) =>
        (await checks()).rollCharacteristic(actor, sheet, dataset.key),
      ),
      rollSkill: forOwner(async (actor, target, sheet) =>
        (await checks()).rollSkill(actor, sheet, itemAt(actor, target)),
      ),
      usePower: forOwner(async (actor, target) => (await traits()).usePower(actor, itemAt(actor, target))),
      post: forOwner(async (actor, target) => (await traits()).postItem(itemAt(actor, target))),
      createKnowledge: forOwner(async (actor) => (await import("./skills.ts")).createKnowledge(actor)),
      listEverySkill: forOwner(async (actor) => (await import("./skills.ts")).listEverySkill(actor)),
      more: step(1),
      fewer: step(-1),
      split: forOwner(async (actor, target) => {
        const stack = itemAt(actor, target);
        if (stack) await (await stacks()).splitStack(stack);
      }),
      loot: forOwner(async (actor) => (await lootWindow()).showLoot(actor)),
      fillFromPost: forOwner(fillFromPost),
      copyAsPost: forOwner(copyAsPost),
      restore: forGM((actor, { dataset }) => restore(actor, dataset.what ?? "")),
      care: async () => await (await import("../../care/care-list.ts")).openCareList(),
    },
  };

  protected async rulesetContext(control: ControlMaker): Promise<object> {
    return (await import("./context.ts")).hunterContext(this.actor, control, this.id);
  }

  /** A stack that is dropped on its like joins it. */
  protected override async _onDropItem(event: DragEvent, item: Item.Implementation) {
    const target = event.target instanceof Element && itemAt(this.actor, event.target);
    const isWithin = target && this.isEditable && item.actor?.uuid === this.actor.uuid;
    return isWithin && (await (await stacks()).mergeStacks(item, target)) ? target : super._onDropItem(event, item);
  }
}

export class CharacterSheet extends HunterSheet {
  static override DEFAULT_OPTIONS = { classes: ["dh-character-sheet"], position: { width: 940, height: 750 } };

  static override PARTS = {
    sheet: {
      template: templatePath("sheets/character"),
      templates: HUNTER_PARTIALS,
      scrollable: TABS.map((id) => `.dh-page[data-tab=${id}]`),
    },
  };

  static override TABS = {
    primary: { tabs: TABS.map((id) => ({ id })), initial: "combat", labelPrefix: "DH.Sheet.Tab" },
  };

  override changeTab(tab: string, group: string, options?: object): void {
    super.changeTab(tab, group, options);
    for (const button of this.element.querySelectorAll<HTMLElement>(".dh-tabs [data-tab]")) {
      button.ariaCurrent = String(button.dataset.tab === tab);
    }
  }
}

/** One screen, with what a GM seldom needs in a fight folded away. */
export class EnemySheet extends HunterSheet {
  static override DEFAULT_OPTIONS = { classes: ["dh-enemy-sheet"], position: { width: 1040, height: 700 } };

  static override PARTS = {
    sheet: { template: templatePath("sheets/enemy"), templates: HUNTER_PARTIALS, scrollable: [".dh-page"] },
  };

  private readonly unfolded: Record<string, boolean> = {};

  protected override async rulesetContext(control: ControlMaker): Promise<object> {
    return { ...(await super.rulesetContext(control)), unfolded: this.unfolded };
  }

  protected override async _onRender(context: object, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    for (const fold of this.element.querySelectorAll<HTMLDetailsElement>("details[data-fold]")) {
      fold.addEventListener("toggle", () => (this.unfolded[fold.dataset.fold ?? ""] = fold.open));
    }
  }
}
