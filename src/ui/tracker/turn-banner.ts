/** A strip at the top of the screen, so that a fight can be run with the sidebar closed. */
import { templatePath } from "../../paths.ts";
import { isSame } from "../../rules/engine/fight.ts";
import type { Ruleset } from "../../rules/engine/ruleset.ts";
import { setting } from "../../settings.ts";
import { switchPlayOn } from "../../table/play-on/controls.ts";
import { isPlayingOn } from "../../table/play-on/state.ts";
import { type Parts, PartsApplication } from "../application.ts";
import { openPlan, planInBanner, tellOfSetback } from "../post/tracker.ts";
import { showNotice } from "../translate.ts";
import { advance } from "./advancing.ts";
import { type TurnView, turnView } from "./turn.ts";

class TurnBanner extends PartsApplication {
  static override DEFAULT_OPTIONS = {
    id: "daemon-hunter-turn",
    tag: "aside",
    classes: ["daemon-hunter", "dh-turn"],
    window: { frame: false, positioned: false },
    actions: {
      endTurn(event: PointerEvent) {
        // The second click of a double click would end the next fighter's turn.
        if (event.detail <= 1 && game.combat) void advance(game.combat, "nextTurn");
      },
      plan: (_event: Event, { dataset }: HTMLElement) => void openPlan(game.combat?.combatants.get(dataset.id ?? "")),
      stop: () => void (game.combat && switchPlayOn(game.combat, false)),
      endCombat: () => void (game.combat && advance(game.combat, "endCombat")),
    },
  };

  static override PARTS: Parts = { turn: { template: templatePath("tracker/turn") } };

  view: TurnView | undefined;

  protected override _prepareContext(): Promise<object> {
    return Promise.resolve({ ...this.view });
  }
}

const banner = new TurnBanner();
let told: { key?: string; notice?: ReturnType<typeof showNotice> } = {};

export async function drawTurnBanner(ruleset: Ruleset): Promise<void> {
  const { combat } = game;
  const mayStop = game.user.isGM && !!combat && isPlayingOn(combat);
  const turn = combat?.started ? { ...turnView(ruleset, combat), plan: planInBanner(combat), mayStop } : undefined;
  if (turn?.key) tellPlayer(turn);
  tellOfSetback();

  const view = setting("turnBanner") ? turn : undefined;
  if (isSame(view, banner.view)) return;
  banner.view = view;
  document.body.classList.toggle("dh-has-turn", view !== undefined);
  await (view ? banner.render({ force: true }) : banner.close({ animate: false }));
}

function tellPlayer({ key, state, text }: TurnView): void {
  if (key === told.key) return;
  // A short turn would leave "Your turn" on the screen during the next.
  told.notice?.remove?.();
  told = { key, notice: state === "own" && !game.user.isGM ? showNotice("info", text) : undefined };
}
