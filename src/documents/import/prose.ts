/** Between the plain text of an import or an export, and the HTML of a description. */
import type { Entry } from "../../import/types.ts";

const SECRETS = "section.secret:not(.revealed)";
const BLOCKS = "p, div, section, blockquote, pre, ul, ol, table, hr, h1, h2, h3, h4, h5, h6";
/** Foundry looks for `[[rolls]]`, `@UUID[links]` and addresses within one text node, which a span ends. */
const ENRICHED = /\[|:(?=\/\/)/g;

function paragraph(text: string): string {
  return `<p>${foundry.utils.escapeHTML(text).replace(ENRICHED, "<span>$&</span>").replaceAll("\n", "<br>")}</p>`;
}

/** A template's content loads no picture and runs no script. */
function parse(html: string): HTMLTemplateElement {
  return Object.assign(document.createElement("template"), { innerHTML: html });
}

function squeezed(text: string): string {
  return text.replace(/\s+/g, " ").trim();
}

/** Without its secret blocks. */
export function plainText(html: string): string {
  const { content } = parse(html.replace(/[ \t\r\n]+/g, " "));
  for (const secret of content.querySelectorAll(SECRETS)) secret.remove();
  for (const cell of content.querySelectorAll("td, th")) cell.append(" ");
  for (const line of content.querySelectorAll("br, li, tr")) line.after("\n");
  for (const block of content.querySelectorAll(BLOCKS)) block.after("\n\n");
  return (content.textContent ?? "")
    .replace(/ *\n */g, "\n")
    .replace(/\n{3,}/g, "\n\n")
    .trim();
}

/** A note such as `Price: 120` takes the place of the paragraph that has its label. */
function withNotes(html: string, notes: string[]): string {
  const told = squeezed(plainText(html));
  const news = notes.filter((note) => !`${told} `.includes(`${squeezed(note)} `));
  if (news.length === 0) return html;
  const page = parse(html);
  const textOf = (element: Element) => squeezed(plainText(element.outerHTML));
  const former = [...page.content.children].filter((one) => !notes.some((note) => squeezed(note) === textOf(one)));
  for (const note of news) {
    const label = /^[^:]+:/.exec(squeezed(note))?.[0];
    const at = former.findIndex((one) => label && one.matches("p") && textOf(one).startsWith(label));
    const { content } = parse(paragraph(note));
    if (at < 0) page.content.append(content);
    else former.splice(at, 1)[0]?.replaceWith(content);
  }
  return page.innerHTML;
}

/**
 * A description once an entry is imported over it. The entry's own replaces all but the secret blocks, unless it reads
 * the same. Notes alone leave the rest in place.
 */
export function described({ description, notes }: Entry, html = ""): string {
  if (!description) return html;
  const own = description.slice(0, description.length - notes.join("\n").length).trim();
  if (!own && html) return withNotes(html, notes);
  const fresh = [...(own ? own.split(/\n\s*\n/) : []), ...notes].map(paragraph).join("");
  if (!html) return fresh;
  if (squeezed(plainText(html)) === squeezed(description)) return html;
  return fresh + [...parse(html).content.querySelectorAll(SECRETS)].map(({ outerHTML }) => outerHTML).join("");
}
