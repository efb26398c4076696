/** Deletes what the check made, in this run or in an earlier one. */
import { allCards } from "../../documents/chat-message.ts";
import { ledgerUpdate } from "../../documents/ledger.ts";
import { idle } from "../../table/writer/queue.ts";
import { isMarked } from "./mark.ts";
import { whispering } from "./playing.ts";
import { expectSame, probe, type Probe } from "./probe.ts";
import { isCheckCard } from "./stage.ts";

/** One probe for each kind, so that a deletion that fails does not hold up the others. */
export function cleaningProbes(): Probe[] {
  const remove = (name: string, find: () => { delete(): Promise<unknown> }[]) =>
    probe(`${name}#delete`, async () => {
      await whispering(async () => {
        for (const document of find()) {
          // A combat that ends with fighters in it posts a summary, which may name none and so pass for the world's own.
          if (document instanceof Combat) await empty(document);
          await document.delete();
        }
      });
      expectSame(`${name}.length`, find().length, 0);
    });
  return [
    remove("Combat", () => game.combats.filter(isMarked)),
    remove("ChatMessage", () => allCards().filter(isCheckCard)),
    remove("Scene", () => game.scenes.filter(isMarked)),
    remove("Actor", () => game.actors.filter(isMarked)),
    remove("Item", () => game.items.filter(isMarked)),
  ];
}

async function empty(combat: Combat): Promise<void> {
  await combat.deleteEmbeddedDocuments("Combatant", [...combat.combatants.keys()]);
  await idle();
  await combat.update(ledgerUpdate(combat, { linked: [] }));
}
