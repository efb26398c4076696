/** The import window: a text or a file, its preview, and Confirm. With a sheet, it fills that one fighter. */
import { writes } from "../../documents/import/plan.ts";
import { type Outcome, writeImport } from "../../documents/import/write.ts";
import { LIMITS } from "../../import/limits.ts";
import { ImportRefusal } from "../../import/refusal.ts";
import type { Source } from "../../import/source.ts";
import type { Correction } from "../../import/types.ts";
import { templatePath } from "../../paths.ts";
import { profile } from "../../rules/daemon-hunter/profile.ts";
import { causeOf } from "../../rules/engine/errors.ts";
import { activeProfile } from "../../settings.ts";
import { type Parts, PartsApplication } from "../application.ts";
import { notify, t, translate } from "../translate.ts";
import { type Decisions, Pending, sourceOf } from "./pending.ts";
import { TABLE_TYPES, type TableType } from "./folders.ts";
import { countOf, type List, mayRefill, previewOf, summaryOf, type View } from "./preview.ts";

const TYPING_MS = 200;
const RESULTS = ["preview", "footer"];

type Sheet = Actor.Implementation;
type Notice = { tone: "good" | "warn" | "bad"; text: string };

/** Lets the page draw. Unlike a timer or a frame, it is not held back in a hidden tab. */
function breathe(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(null);
  }).finally(() => port1.close());
}

function noticeOf({ created, updated, missed }: Outcome): Notice {
  const counts = Object.entries({ created, updated, missed }).filter(([, count]) => count > 0);
  const text = counts.map(([what, count]) => t(`Import.Done.${what}`, { count })).join(" ");
  return { tone: missed > 0 ? "warn" : "good", text };
}

/** By id, from before they are drawn, so that a double click opens one. */
const opened = new Map<string, ImportWindow>();

class ImportWindow extends PartsApplication {
  static override DEFAULT_OPTIONS = {
    classes: ["daemon-hunter", "dh-import"],
    window: { title: "DH.Import.title", icon: "fa-solid fa-file-import", resizable: true },
    // To the left, so that the sidebar shows what arrives.
    position: { width: 900, height: 720, left: 120 },
    actions: {
      pickFile(this: ImportWindow) {
        this.element.querySelector<HTMLInputElement>("[type=file]")?.click();
      },
      clear(this: ImportWindow) {
        return this.take("");
      },
      async template(_event: Event, { dataset }: HTMLElement) {
        await (await import("./export.ts")).saveFolder(undefined, dataset.type as TableType);
      },
      async page(this: ImportWindow, _event: Event, { dataset }: HTMLElement) {
        this.#view.pages[dataset.list as List] = Number(dataset.page);
        await this.render({ parts: ["preview"] } as never);
        this.element.querySelector(`[data-page-of=${dataset.list}]`)?.scrollIntoView({ block: "start" });
      },
      confirm(this: ImportWindow, { detail }: MouseEvent) {
        // The second click of a double click would confirm a preview that nobody has seen.
        return detail > 1 ? undefined : this.#confirm();
      },
    },
  };

  static override PARTS: Parts = {
    source: { template: templatePath("import/source") },
    preview: {
      template: templatePath("import/preview"),
      templates: ["row", "facts", "pager"].map((name) => templatePath(`import/${name}`)),
      scrollable: [""],
    },
    footer: { template: templatePath("import/footer") },
  };

  readonly #sheet: Sheet | undefined;
  #input: string | File = "";
  #source: Promise<Source> | undefined;
  #decisions: Decisions = { corrections: {}, choices: new Map() };
  #view: View;
  #pending: Pending | undefined;
  #notice: Notice | undefined;
  #busy: "reading" | "writing" | undefined;
  /** A reading that another has overtaken is dropped. */
  #readings = 0;
  readonly #readSoon = foundry.utils.debounce(() => void this.#read(), TYPING_MS);

  constructor(id: string, sheet?: Sheet) {
    super({ id });
    this.#sheet = sheet;
    // A sheet is filled for the first time, with the blank character's HP.
    this.#view = { group: "all", pages: {}, refills: sheet !== undefined };
  }

  override get title(): string {
    return this.#sheet ? t("Import.fillTitle", { name: this.#sheet.name }) : super.title;
  }

  /** Starts afresh with another text or file. */
  async take(input: string | File): Promise<void> {
    if (this.#busy === "writing") return;
    this.#forget(input);
    this.#outdate();
    await this.render();
    await this.#read();
  }

  #forget(input: string | File): void {
    this.#input = input;
    this.#source = this.#pending = this.#notice = undefined;
    this.#decisions = { corrections: {}, choices: new Map() };
    this.#view = { ...this.#view, group: "all", pages: {} };
  }

  /** From now on, the preview no longer answers to what Confirm would write. */
  #outdate(): number {
    this.#busy = "reading";
    this.element?.querySelector("[data-action=confirm]")?.setAttribute("disabled", "");
    this.element?.querySelector(".dh-import-preview")?.setAttribute("aria-busy", "true");
    return ++this.#readings;
  }

  async #read(): Promise<void> {
    if (this.#busy === "writing") return;
    const reading = this.#outdate();
    const [input, sheet] = [this.#input, this.#sheet];
    let [pending, notice]: [Pending?, Notice?] = [];
    try {
      if (typeof input !== "string" || input.trim()) {
        const onProgress = (done: number, total: number) => this.#showProgress(done, total);
        pending = await Pending.read(await (this.#source ??= sourceOf(input)), this.#decisions, { sheet, onProgress });
      }
    } catch (error) {
      const refused = error instanceof ImportRefusal;
      if (!refused) console.error(error);
      notice = { tone: "bad", text: refused ? translate(error.reason) : t("Import.unread", { cause: causeOf(error) }) };
    }
    if (reading !== this.#readings) return;
    [this.#pending, this.#notice, this.#busy] = [pending, notice, undefined];
    await this.#redraw();
  }

  async #showProgress(value: number, max: number): Promise<void> {
    const bar = this.element?.querySelector("progress");
    if (bar) Object.assign(bar, { max, value, hidden: false });
    await breathe();
  }

  async #redraw(): Promise<void> {
    await this.render({ parts: RESULTS } as never);
  }

  async #confirm(): Promise<void> {
    const [pending, sheet] = [this.#pending, this.#sheet];
    if (!pending || this.#busy) return;
    if (sheet && !foundry.utils.fromUuidSync(sheet.uuid as never)) {
      this.#notice = { tone: "bad", text: t("Import.sheetGone", { name: sheet.name }) };
    } else if (pending.planAgain()) this.#notice = { tone: "warn", text: t("Import.worldChanged") };
    else return this.#write(pending);
    await this.#redraw();
  }

  async #write(pending: Pending): Promise<void> {
    this.#busy = "writing";
    await this.render();
    const options = { refills: this.#view.refills, onProgress: this.#showProgress.bind(this) };
    const notice = await writeImport(pending.source, pending.steps, options).then(noticeOf, (error): Notice => {
      console.warn(error);
      // The last batch would have redrawn them.
      for (const tab of [ui.actors, ui.items]) void tab?.render();
      return { tone: "bad", text: t("Import.cutShort", { cause: causeOf(error) }) };
    });
    const isWhole = notice.tone === "good" && pending.reading.problems.length + countOf(pending.steps, "leftOut") === 0;
    this.#decisions.choices.clear();
    // What is left to mend stays on show.
    if (isWhole) this.#forget("");
    else pending.planAgain();
    [this.#notice, this.#busy] = [notice, undefined];
    if (isWhole && this.#sheet) await this.close();
    if (!this.rendered) return notify(notice.tone === "good" ? "info" : "warn", notice.text);
    await this.render();
    this.element?.querySelector("textarea")?.focus();
  }

  #correct(table: number, change: (before: Correction) => Correction): Promise<void> {
    const { corrections } = this.#decisions;
    corrections[table] = change(corrections[table] ?? {});
    return this.#read();
  }

  #onChange({ name, value, dataset, checked, files }: HTMLInputElement): unknown {
    if (this.#busy === "writing") return;
    const table = Number(dataset.table);
    switch (name) {
      case "file":
        return files?.[0] && this.take(files[0]);
      case "kind":
        return this.#correct(table, () => ({ kind: value as Correction["kind"] }));
      case "column":
        return this.#correct(table, (was) => ({
          ...was,
          columns: { ...was.columns, [Number(dataset.column)]: value },
        }));
      case "choice":
        this.#decisions.choices.set(dataset.key ?? "", value);
        this.#pending?.planAgain();
        return this.#redraw();
      case "group":
        this.#view = { ...this.#view, group: value, pages: { ...this.#view.pages, rows: 0 } };
        return this.#redraw();
      case "refills":
        this.#view.refills = checked;
        return this.#redraw();
    }
    return undefined;
  }

  /** Mending a row keeps what the user has said of the columns. Another header is another table. */
  #onTyping(text: string): void {
    const headerOf = (input: string | File) => typeof input === "string" && input.trimStart().split("\n", 1)[0];
    if (headerOf(text) !== headerOf(this.#input)) this.#forget(text);
    [this.#input, this.#source] = [text, undefined];
    this.#outdate();
    this.#readSoon();
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    const { element } = this;
    element.addEventListener("change", ({ target }) => void this.#onChange(target as HTMLInputElement));
    element.addEventListener("input", ({ target }) => {
      if ((target as HTMLElement).matches("textarea")) this.#onTyping((target as HTMLTextAreaElement).value);
    });
    for (const type of ["dragover", "dragleave", "drop"] as const) {
      element.addEventListener(type, (event) => {
        if (!event.dataTransfer?.types.includes("Files")) return;
        // The browser would leave the game to show the file.
        event.preventDefault();
        element.classList.toggle("dh-dropping", type === "dragover");
        const [file] = event.dataTransfer.files;
        if (type === "drop" && file) void this.take(file);
      });
    }
  }

  protected override _onClose(options: never): void {
    super._onClose(options);
    opened.delete(this.id);
  }

  protected override _prepareContext(): Promise<object> {
    const [input, pending] = [this.#input, this.#pending];
    const steps = pending?.steps ?? [];
    return Promise.resolve({
      id: this.id,
      sheet: this.#sheet && { name: this.#sheet.name, img: this.#sheet.img },
      ...(typeof input === "string" ? { text: input } : { file: input.name }),
      limits: t("Import.limits", { rows: LIMITS.rows.toLocaleString(game.i18n.lang), megabytes: LIMITS.megabytes }),
      templates: TABLE_TYPES.map((type) => ({ type, label: t(`Export.Table.${type}`) })),
      notice: this.#notice,
      preview: pending && previewOf(pending, this.#view),
      summary: pending && summaryOf(steps),
      refills: mayRefill(steps) && { checked: this.#view.refills },
      busy: String(Boolean(this.#busy)),
      writing: this.#busy === "writing",
      ready: !this.#busy && steps.some(writes),
    });
  }
}

function refusalOf(sheet?: Sheet): string | undefined {
  if (!sheet && !game.user.isGM) return t("Table.gmOnly");
  if ((sheet?.system.profile ?? activeProfile()) !== profile) return t("Import.otherRuleset");
  return sheet && (!sheet.isOwner || sheet.pack) ? t("Import.notYours", { name: sheet.name }) : undefined;
}

/** A window that was closed while it wrote goes on writing, and another may open. */
export async function openImport({ sheet, input }: { sheet?: Sheet; input?: string | File } = {}): Promise<void> {
  const refusal = refusalOf(sheet);
  if (refusal) return notify("warn", refusal);
  const id = `daemon-hunter-import${sheet ? `-${sheet.uuid.replaceAll(".", "-")}` : ""}`;
  const shown = opened.get(id) ?? new ImportWindow(id, sheet);
  opened.set(id, shown);
  await shown.render({ force: true });
  if (input !== undefined) await shown.take(input);
}
