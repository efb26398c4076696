/** Asks before a round or a combat ends with a card open. */
import { ledgerOf } from "../../documents/ledger.ts";
import { loadRuleset } from "../../rules/catalogue.ts";
import { activeProfile } from "../../settings.ts";
import { endsRound } from "../../table/rounds/order.ts";
import { wrongRuleset } from "../../table/rounds/progress.ts";
import { t } from "../translate.ts";
import { confirmed, type Step, waitingCards } from "./open-cards.ts";

let isAsking = false;

export async function confirmStep(combat: Combat, step: Step): Promise<void> {
  const { passCost } = await loadRuleset(activeProfile().id);
  const isEnd = step === "endCombat";
  const leavesRound = combat.round >= ledgerOf(combat).round && (step === "nextRound" || endsRound(combat, passCost));
  if (!isEnd && (!leavesRound || wrongRuleset(combat))) return void (await combat[step]());
  if (isAsking) return;

  const place = () => [game.combats.has(String(combat.id)), combat.round, combat.combatant?.id].join();
  const asked = place();
  const words = isEnd ? "Turn.ConfirmEnd" : "Turn.ConfirmRound";
  isAsking = true;
  const goesOn = await foundry.applications.api.DialogV2.confirm({
    classes: ["daemon-hunter"],
    // The question panel is open too, and lies over every other window.
    modal: true,
    position: { top: 100 },
    window: { title: `DH.${words}.title` },
    content: `<p>${t("Turn.stillOpen", { count: waitingCards(combat).length })}</p><p>${t(`${words}.question`)}</p>`,
  }).finally(() => (isAsking = false));
  // Someone else may have moved the tracker on meanwhile.
  if (!goesOn || place() !== asked) return;

  confirmed.add(combat);
  await (isEnd ? combat.delete() : combat[step]()).finally(() => confirmed.delete(combat));
}
