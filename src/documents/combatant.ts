import { SYSTEM_ID } from "../paths.ts";
import { type Precedence, rankOf } from "../rules/engine/account.ts";
import { isFallen, isFighter } from "./fighter-actor.ts";

/** New initiatives, by combatant. Null takes one away. */
export type Initiatives = Map<Combatant, number | null>;
/** Those of them whom the rules put first or last. */
export type Precedences = Map<Combatant, Precedence | undefined>;

const PRECEDENCE = `flags.${SYSTEM_ID}.precedence`;
const TIE_BREAK = `flags.${SYSTEM_ID}.tieBreak`;

/** The ruleset's own figure, then players before enemies. */
function presentTieBreak({ actor }: Combatant): number[] {
  if (!isFighter(actor)) return [0, 0];
  const { system } = actor;
  return [system.profile.tieBreak?.(system.toSheet()) ?? 0, Number(!system.isEnemy)];
}

/**
 * Update data. The tie-break is stored with the initiative, so that every client sorts alike: one that is loading the
 * world has no actors for its unlinked tokens yet, and a Speed that changes must not reorder a round under way.
 * An initiative typed by hand has no precedence.
 */
export function tieBreakUpdate(combatant: Combatant, precedence?: Precedence): object {
  const changes = precedence || foundry.utils.getProperty(combatant, PRECEDENCE);
  const flags = { tieBreak: presentTieBreak(combatant), ...(changes ? { precedence: precedence ?? "" } : {}) };
  return { flags: { [SYSTEM_ID]: flags } };
}

export function precedenceOf(combatant: Combatant): Precedence | undefined {
  const stored: unknown = foundry.utils.getProperty(combatant, PRECEDENCE);
  return combatant.initiative !== null && (stored === "first" || stored === "last") ? stored : undefined;
}

/** The fighter's id, as on the initiative card. */
function lastResort({ token, actorId, id }: Combatant): string {
  return `${token?.uuid ?? `Actor.${actorId}`} ${id}`;
}

/** Compares two combatants as they will stand once they have these initiatives. */
export function inOrder(initiatives: Initiatives = new Map(), precedences: Precedences = new Map()) {
  const ranks = (combatant: Combatant): number[] => {
    const isNew = initiatives.has(combatant);
    const stored: unknown = foundry.utils.getProperty(combatant, TIE_BREAK);
    const tieBreak = !isNew && Array.isArray(stored) ? stored.map(Number) : presentTieBreak(combatant);
    const initiative = (isNew ? initiatives.get(combatant) : combatant.initiative) ?? null;
    const precedence = isNew ? precedences.get(combatant) : precedenceOf(combatant);
    return [Number(initiative !== null), rankOf(precedence), initiative ?? 0, ...tieBreak];
  };
  return (a: Combatant, b: Combatant): number => {
    const [first, second] = [ranks(a), ranks(b)];
    const gap = second.map((rank, index) => rank - (first[index] ?? 0)).find(Boolean);
    return gap ?? (lastResort(a) > lastResort(b) ? 1 : -1);
  };
}

export class FightCombatant<Type extends Combatant.SubType> extends Combatant<Type> {
  /** It follows the actor and is never written, so that healing or an undo brings the fighter back. */
  override get isDefeated(): boolean {
    return super.isDefeated || isFallen(this.actor);
  }

  protected override async _preCreate(
    data: Combatant.CreateData,
    options: Combatant.Database.PreCreateOptions,
    user: User.Implementation,
  ): Promise<boolean | undefined> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    this.updateSource(tieBreakUpdate(this));
    return undefined;
  }

  protected override async _preUpdate(
    changed: Combatant.UpdateData,
    options: Combatant.Database.PreUpdateOptions,
    user: User.Implementation,
  ): Promise<boolean | undefined> {
    if ((await super._preUpdate(changed, options, user)) === false) return false;
    if ("initiative" in changed) foundry.utils.mergeObject(changed, tieBreakUpdate(this));
    return undefined;
  }
}
