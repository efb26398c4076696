import { updatePaths } from "../compat.ts";
import { FightCombatant, inOrder } from "./combatant.ts";
import { noteEnding } from "./ending.ts";
import { BEHIND, ledgerOf, passesBehind, passOf, RESTARTS, restartsOf } from "./ledger.ts";

export interface CombatTable {
  rollInitiative(combat: Combat, combatants: string[]): Promise<void>;
  /** @returns true when the turn was the last of a pass, and the table has taken over. */
  endsPass(combat: Combat): Promise<boolean>;
}

export function registerCombat(table: CombatTable): void {
  class FightCombat<Type extends Combat.SubType> extends Combat<Type> {
    /** The fallen have no turn, whatever the tracker's own setting. */
    override get settings(): Combat["settings"] {
      return Object.assign({}, super.settings, { skipDefeated: true });
    }

    protected override _sortCombatants(a: Combatant.Implementation, b: Combatant.Implementation): number {
      return inOrder()(a, b);
    }

    /** A formula given by a macro or a module is Foundry's to roll; otherwise the ruleset's procedure is. */
    override async rollInitiative(ids: string | string[], options?: Combat.InitiativeOptions): Promise<this> {
      if (options?.formula) return super.rollInitiative(ids, options);
      await table.rollInitiative(this, [ids].flat());
      return this;
    }

    override async nextTurn(): Promise<this> {
      return (await table.endsPass(this)) ? this : super.nextTurn();
    }

    /** Foundry knows no passes, and would go back from the top of a later one into the round before. */
    override async previousTurn(): Promise<this> {
      const isAtTop = this.turns.slice(0, this.turn ?? 0).every(({ isDefeated }) => isDefeated);
      if (!isAtTop || this.round !== ledgerOf(this).round || passOf(this) === 1) return super.previousTurn();
      const turn = this.turns.findLastIndex(({ isDefeated }) => !isDefeated);
      // A player may not write to a combat's flags.
      if (game.user.isGM && turn >= 0)
        await updatePaths(this, { turn, [BEHIND]: passesBehind(this) + 1 }, { direction: -1 });
      return this;
    }

    /** A restart is marked in its own update, since a busy writer may never see the combat at its start. */
    protected override async _preUpdate(
      changed: Combat.UpdateData,
      options: Combat.Database.PreUpdateOptions,
      user: User.Implementation,
    ): Promise<boolean | undefined> {
      if ((await super._preUpdate(changed, options, user)) === false) return false;
      if (user.isGM && !this.started && changed.round && ledgerOf(this).round > 0)
        foundry.utils.setProperty(changed, RESTARTS, restartsOf(this) + 1);
      return undefined;
    }

    protected override async _preDelete(
      options: Combat.Database.PreDeleteOptions,
      user: User.Implementation,
    ): Promise<boolean | undefined> {
      if ((await super._preDelete(options, user)) === false) return false;
      await noteEnding(this);
      return undefined;
    }
  }
  CONFIG.Combat.documentClass = FightCombat;
  CONFIG.Combatant.documentClass = FightCombatant;
}

/** A combatant without a stored tie-break was sorted while the world loaded, when its actor may not have been there. */
export function sortCombats(): void {
  for (const combat of game.combats) combat.setupTurns();
  if (game.combat) void ui.combat.render();
}
