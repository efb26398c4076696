import type { Card } from "../../documents/chat-message.ts";
import { templatePath } from "../../paths.ts";
import { locate } from "../../table/fighters.ts";
import { FollowingWindow } from "../following-window.ts";
import { once } from "../once.ts";
import { closeLoot, openLoot, openLootOf, takeLoot } from "./calls.ts";
import { fallenShown, lootContext, takers } from "./context.ts";

function fallenAt(button: HTMLElement): string | undefined {
  return button.closest<HTMLElement>("[data-fallen]")?.dataset.fallen;
}

/** The one whose button it is, or else everyone. */
function meantBy(button: HTMLElement): string[] | undefined {
  const id = fallenAt(button);
  return id ? [id] : undefined;
}

class LootWindow extends FollowingWindow {
  static override DEFAULT_OPTIONS = {
    id: "daemon-hunter-loot",
    classes: ["daemon-hunter", "dh-sheet", "dh-loot"],
    position: { width: 560 },
    window: { title: "DH.Loot.title", icon: "fa-solid fa-sack-dollar", resizable: true },
    actions: {
      openLoot: once((button) => openLoot(meantBy(button))),
      closeLoot: once((button) => closeLoot(meantBy(button))),
      take: once((button) => shown.take(button)),
      takeEverything: once(() => shown.takeEverything()),
    },
  };

  static override PARTS = { loot: { template: templatePath("loot/window"), scrollable: [".dh-page"] } };

  /** It is kept once shown, so that selecting a token does not change who takes. */
  picked: Actor | undefined;

  get #taker(): string | undefined {
    const choices = takers();
    const taker = choices.find(({ actor }) => actor === this.picked) ?? choices[0];
    this.picked = taker?.actor;
    return taker?.id;
  }

  async take(button: HTMLElement): Promise<void> {
    const [by, from, { what }] = [this.#taker, fallenAt(button), button.dataset];
    const input = what ? button.parentElement?.querySelector("input") : undefined;
    if (!by || !from || input?.reportValidity() === false) return;
    const count = input?.value ? Number(input.value) : undefined;
    if (input) input.value = "";
    await takeLoot({ by, from, what, count });
  }

  async takeEverything(): Promise<void> {
    const by = this.#taker;
    for (const { id, open, lots } of lootContext(by).bodies) {
      if (by && open && lots.length > 0) await takeLoot({ by, from: id });
    }
  }

  protected override context(): object {
    return { id: this.id, ...lootContext(this.#taker) };
  }

  protected override followedHooks(): string[] {
    return ["userConnected"];
  }

  protected override async _onRender(context: object, options: object): Promise<void> {
    await super._onRender(context, options);
    const select = this.element.querySelector("select");
    select?.addEventListener("change", () => (this.picked = locate(select.value)?.actor));
  }

  protected override _onClose(options: never): void {
    super._onClose(options);
    this.picked = undefined;
  }
}

const shown: LootWindow = new LootWindow();

/** @param taker by default the selected token's actor, or else the user's character. */
export async function showLoot(taker?: Actor): Promise<void> {
  if (taker) shown.picked = taker;
  await shown.render({ force: true });
}

/** From the summary of a combat. */
export async function lootAfter(card: Card): Promise<void> {
  if (await openLootOf(card)) await showLoot();
}

/** For a player, when the GM has just opened these. */
export async function offerLoot(opened: string[]): Promise<void> {
  if (!shown.rendered && takers().length > 0 && fallenShown().some(({ id }) => opened.includes(id))) await showLoot();
}
