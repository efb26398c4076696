/** Counting, merging and splitting stacks of gear. Their owner's own client writes, so that no GM is needed. */
import { updatePaths } from "../../compat.ts";
import { areAlike, hasRoom, quantityOf, StackModel } from "../../data/daemon-hunter/stack.ts";
import { templatePath } from "../../paths.ts";
import { notify, t } from "../translate.ts";

type Stack = Item.Implementation;

let queue: Promise<unknown> = Promise.resolve();

/** Quick clicks and drops are carried out one by one, so that each counts from what the last has left. */
export function inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
  const done = queue.then(work);
  queue = done.catch(() => undefined);
  return done;
}

function isStillThere(stack: Stack): boolean {
  return stack.actor?.items.has(String(stack.id)) ?? false;
}

/** @returns false when the stack cannot go that far, or the write was refused. */
export async function addTo(stack: Stack, more: number): Promise<boolean> {
  const quantity = quantityOf(stack) + more;
  if (!isStillThere(stack) || quantity < 0 || !hasRoom(quantity, 0)) return false;
  await updatePaths(stack, { "system.quantity": quantity });
  return quantityOf(stack) === quantity;
}

export function stackFor(actor: Actor.Implementation, item: Stack): Stack | undefined {
  return actor.sortedItems.find((own) => areAlike(own, item) && hasRoom(quantityOf(own), quantityOf(item)));
}

/** For a drop within one sheet. @returns false when they are not to be merged, and says why if they share a name. */
export function mergeStacks(dropped: Stack, target: Stack): Promise<boolean> {
  return inTurn(async () => {
    const areNamesakes = dropped.name === target.name && dropped.type === target.type;
    if (dropped === target || !areNamesakes || !(dropped.system instanceof StackModel)) return false;
    if (!isStillThere(dropped)) return true;
    const count = quantityOf(dropped);
    const obstacle = !areAlike(dropped, target) ? "unlike" : hasRoom(quantityOf(target), count) ? "" : "full";
    if (obstacle) notify("info", t(`Gear.${obstacle}`, { name: target.name }));
    else if ((await addTo(target, count)) && !(await dropped.delete().catch(() => undefined)))
      await addTo(target, -count);
    return !obstacle;
  });
}

export async function splitStack(stack: Stack): Promise<void> {
  const max = quantityOf(stack) - 1;
  const content = await foundry.applications.handlebars.renderTemplate(templatePath("sheets/hunter/split"), {
    max,
    half: Math.ceil(max / 2),
  });
  const typed: unknown = await foundry.applications.api.DialogV2.prompt({
    classes: ["daemon-hunter"],
    window: { title: t("Gear.split", { name: stack.name }) },
    content,
    ok: {
      label: t("Gear.splitButton"),
      callback: (_event: Event, button: HTMLButtonElement) =>
        (button.form?.elements.namedItem("count") as HTMLInputElement).value,
    },
  });
  if (typeof typed === "string") await inTurn(() => split(stack, Number(typed)));
}

/** The stack may have shrunk while the dialog was open. */
async function split(stack: Stack, count: number): Promise<void> {
  if (!isStillThere(stack)) return;
  if (!Number.isInteger(count) || count < 1 || count >= quantityOf(stack)) {
    return notify("warn", t("Gear.badSplit", { quantity: quantityOf(stack) }));
  }
  const { _id, ...data } = stack.toObject();
  foundry.utils.setProperty(data, "system.quantity", count);
  // Created first, so that a refusal loses nothing.
  const [part] = (await stack.actor?.createEmbeddedDocuments("Item", [data])) ?? [];
  if (part && !(await addTo(stack, -count))) await part.delete();
}
