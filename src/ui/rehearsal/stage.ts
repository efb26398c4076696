/** The fighters that a rehearsal starts from, sorted into a party and kinds of enemy, and what each is called. */
import { type Counts, type Kind, kindsOf, modelOf, partyOf, without } from "../../rules/engine/rehearsal/line-up.ts";
import { type Setup, sidesStanding } from "../../rules/engine/rehearsal/run-through.ts";
import type { Ruleset } from "../../rules/engine/ruleset.ts";
import { t } from "../translate.ts";
import type { Staging } from "./setup.ts";

const NAMES_SHOWN = 3;

export class Stage {
  readonly setup: Setup;
  readonly party: string | undefined;
  readonly kinds: Kind[];
  /** With the hidden left out, as Play on leaves them, there would be no fight: an ambush that is not sprung yet. */
  readonly needsHidden: boolean;

  constructor(
    readonly ruleset: Ruleset,
    readonly staging: Staging,
    readonly countsHidden: boolean,
  ) {
    const inSight = without(staging.setup, staging.hidden);
    this.needsHidden = sidesStanding(ruleset, inSight.fight.fighters).length < 2;
    this.setup = countsHidden || this.needsHidden ? staging.setup : inSight;
    this.party = partyOf(ruleset, this.setup.fight.fighters);
    this.kinds = kindsOf(ruleset, this.setup, (id) => staging.kindNames.get(id) ?? "");
  }

  /** A copy goes by the name of its kind. */
  nameOf(fighter: string): string {
    return this.staging.names.get(fighter) ?? this.#kindOf(fighter)?.name ?? "";
  }

  /** Two kinds of one name, such as those given a gun and the others, are told apart by one of their tokens. */
  labelOf(kind: Kind): string {
    const isShared = this.kinds.some((other) => other !== kind && other.name === kind.name);
    const example = this.nameOf(kind.members[0] ?? "");
    if (!isShared || example === kind.name) return kind.name;
    return kind.members.length > 1 ? t("Rehearsal.like", { kind: kind.name, example }) : example;
  }

  /** "Ghoul × 3, Cultist × 1". */
  enemiesIn(counts: Counts): string {
    return this.kinds
      .flatMap((kind, index) => (counts[index] ? times(this.labelOf(kind), counts[index]) : []))
      .join(", ");
  }

  /** "Ghoul × 3, Cultist", cut short when there are many. */
  sideName({ fight }: Setup, side: string): string {
    const members = fight.fighters.filter((fighter) => fighter.side === side);
    const names = members.map(({ id }) => this.#kindOf(id)?.name ?? this.nameOf(id));
    const groups = [...new Set(names)].map((name) => ({ name, copies: names.filter((own) => own === name).length }));
    const shown = groups.length > NAMES_SHOWN + 1 ? groups.slice(0, NAMES_SHOWN) : groups;
    const list = shown.map(({ name, copies }) => (copies > 1 ? times(name, copies) : name)).join(", ");
    const others = members.length - shown.reduce((total, { copies }) => total + copies, 0);
    return others > 0 ? t("Rehearsal.andOthers", { names: list, others }) : list;
  }

  #kindOf(fighter: string): Kind | undefined {
    return this.kinds.find(({ members }) => members.includes(modelOf(fighter)));
  }
}

function times(name: string, count: number): string {
  return `${name}\u00a0×\u00a0${count}`;
}
