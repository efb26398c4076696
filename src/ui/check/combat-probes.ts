/** The rounds of a temporary combat. */
import { ledgerOf } from "../../documents/ledger.ts";
import { FightCombatant } from "../../documents/combatant.ts";
import { activeProfile } from "../../settings.ts";
import { reordered } from "../../table/rounds/initiative.ts";
import { isWriter } from "../../table/writer/lease.ts";
import { systemFlag } from "../packs.ts";
import { readCombat } from "../rehearsal/setup.ts";
import { withWorkers } from "../rehearsal/workers.ts";
import { privately } from "./playing.ts";
import { expectSame, needed, present, probe, type Probe, untried } from "./probe.ts";
import { MARK, type Stage } from "./stage.ts";

export function combatProbes(stage: Stage): Probe[] {
  let combat: Combat | undefined;
  return [
    probe("Combat.create, Combat#startCombat, Combat#_sortCombatants, Hooks: updateCombat", async () => {
      // Only the tab that writes the cards of a round can keep them private.
      if (!isWriter()) untried("otherWriter");
      const { linked, unlinked } = needed(stage.tokens);
      const data: object = { scene: needed(stage.scene).id, active: false, ...MARK };
      const created = present("Combat.create()", await Combat.implementation.create(data));
      // With no `actorId`, as the token HUD may leave it.
      const combatants = [linked, unlinked].map(({ id }) => ({ tokenId: id, sceneId: stage.scene?.id }));
      await created.createEmbeddedDocuments("Combatant", combatants);
      await privately(() => created.startCombat());
      const [first, second] = created.turns.map(({ initiative }) => present("initiative", initiative));
      const found = [ledgerOf(created).round, created.turn, Number(first) >= Number(second)];
      expectSame("[round played, turn, in order]", found, [1, 0, true]);
      combat = created;
    }),
    probe("Combat#update (combatants, turn)", async () => {
      const tracked = needed(combat);
      const [first, last] = [needed(tracked.turns[0]), needed(tracked.turns[1])];
      const initiatives = new Map([[last, (first.initiative ?? 0) + 1]]);
      await privately(() => tracked.update(reordered(tracked, initiatives, "first")));
      expectSame("[turn, combatant.id]", [tracked.turn, tracked.combatant?.id], [0, last.id]);
    }),
    probe("Combat#nextTurn, Combat#nextRound", async () => {
      const tracked = needed(combat);
      await privately(() => tracked.nextTurn());
      expectSame("turn", tracked.turn, 1);
      await privately(() => tracked.nextRound());
      expectSame("[round, round played]", [tracked.round, ledgerOf(tracked).round], [2, 2]);
    }),
    probe("Combat#resetAll, Combat#rollAll, Combat#rollInitiative", async () => {
      const tracked = needed(combat);
      await privately(() => tracked.resetAll());
      await privately(() => tracked.rollAll());
      for (const { initiative } of tracked.turns) present("initiative", initiative);
    }),
    probe("CONFIG.Combatant.documentClass, Combatant#_preCreate, #_preUpdate, #visible, Combat#setupTurns", () => {
      const tracked = needed(combat);
      const order = tracked.turns.map(({ id }) => id);
      for (const one of tracked.turns) {
        const found = [one instanceof FightCombatant, Array.isArray(systemFlag(one, "tieBreak")), one.visible];
        expectSame("[is ours, has a tie-break, visible]", found, [true, true, true]);
      }
      expectSame(
        "setupTurns()",
        tracked.setupTurns().map(({ id }) => id),
        order,
      );
    }),
    probe("new Worker(blob:), for rehearsals", async () => {
      const profile = activeProfile();
      const { setup } = await readCombat(needed(combat), profile);
      const outcomes: unknown[] = [];
      await withWorkers({ rulesetId: profile.id, seed: 1 }, new AbortController().signal, (play) =>
        play(setup, [0], (played) => outcomes.push(...played)),
      );
      expectSame("fights", outcomes.length, 1);
    }),
    probe("Combat#settings (skipDefeated), Combatant#isDefeated, flags.core.overlay", async () => {
      const tracked = needed(combat);
      await privately(() => tracked.nextRound());
      const last = needed(tracked.turns[1]);
      // The tracker's own mark, since a fall would take the combatant's initiative as well.
      await privately(() => last.update({ defeated: true }));
      await privately(() => tracked.nextTurn());
      expectSame("the defeated has the turn", tracked.combatant === last, false);
      await privately(() => last.update({ defeated: false }));

      const actor = present("combatant.actor", last.actor);
      await privately(() => actor.toggleStatusEffect("dead", { active: true }));
      const overlay = actor.effects.find(({ statuses }) => statuses.has("dead"))?.getFlag("core", "overlay");
      expectSame("[isDefeated, overlay]", [last.isDefeated, overlay], [true, true]);
    }),
    // It asks the user, so it is not called.
    probe("Combat#endCombat", () => expectSame("typeof endCombat", typeof needed(combat).endCombat, "function")),
  ];
}
