// The import window, as its user works it and reads it.
import { expect } from "vitest";

/** Rows as a spreadsheet puts them on the clipboard. */
export const cells = (...rows) => rows.map((row) => row.join("\t")).join("\n");

export class ImportWindow {
  constructor(table, page) {
    Object.assign(this, { table, page, element: page.locator(".dh-import") });
    this.confirmButton = this.element.locator("[data-action=confirm]");
  }

  /** From a tab of the sidebar. */
  static async open(table, page, tab = "items") {
    await table.openTab(page, tab);
    await page.locator(`#${tab} [data-dh-control=import]`).click();
    return new ImportWindow(table, page).idle();
  }

  /** `settle` cannot see a parser at work. */
  async idle() {
    await this.table.settle();
    await this.element.locator("[aria-busy=false]").waitFor({ state: "attached" });
    await this.table.settle();
    return this;
  }

  async paste(text) {
    await this.element.locator("textarea").fill(text);
    return this.idle();
  }

  async select(selector, option) {
    await this.element.locator(selector).selectOption(option);
    await this.idle();
  }

  /** @returns what the window then says. */
  async confirm() {
    await this.confirmButton.click();
    await this.idle();
    return (await this.texts(".dh-import-notice"))[0];
  }

  async import(text) {
    await this.paste(text);
    expect(await this.texts(".dh-import-problems li")).toEqual([]);
    return this.confirm();
  }

  async texts(selector) {
    const texts = await this.element.locator(selector).allTextContents();
    return texts.map((text) => text.replace(/\s+/g, " ").trim());
  }

  async summary() {
    return (await this.texts("footer [role=status]"))[0];
  }

  /** Such as `Axe, Damage: 1d6 → 1d8`. */
  changes() {
    return this.element.locator(".dh-import-change").evaluateAll((all) =>
      all.map((change) => {
        const [name, field] = [change.closest("li").querySelector("h4"), change.previousElementSibling];
        const [from, to] = ["del", "ins"].map((tag) => change.querySelector(tag).textContent);
        return `${name.textContent}, ${field.textContent}: ${from} → ${to}`;
      }),
    );
  }
}

/** Runs in the GM's page. */
export async function emptyWorld() {
  for (const collection of [game.actors, game.items, game.folders]) {
    if (collection.size > 0) await collection.documentClass.deleteDocuments(collection.map(({ id }) => id));
  }
}

/** Runs in a page. */
export async function closeWindows() {
  for (const one of [...foundry.applications.instances.values()]) if (one.hasFrame) await one.close();
}
