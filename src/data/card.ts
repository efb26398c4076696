/** The chat card of an action. It is drawn from this data and never edited as HTML. */
import { PROFILES } from "../rules/catalogue.ts";
import type { Row, Sum } from "../rules/engine/account.ts";
import type { Change } from "../rules/engine/changes.ts";
import type { Dice } from "../rules/engine/dice.ts";
import type { Odds } from "../rules/engine/odds.ts";
import type { Question } from "../rules/engine/question.ts";
import type { Option } from "../rules/engine/field.ts";
import type { FightRecord } from "../rules/engine/record.ts";
import { CARD_MIGRATIONS } from "./card-migrations.ts";
import { unpackChangeSets, unpackRecord, unpackRows, unpackWaiting } from "./card-packing.ts";
import { migrate, type Source } from "./format.ts";

export const CARD_TYPE = "action";

/** A token's top-left corner, in pixels. */
export interface Spot {
  x: number;
  y: number;
}

/** The elevation is given only when the move changes it. */
export interface TokenMove {
  fighter: string;
  from: Spot & { elevation?: number };
  to: Spot & { elevation?: number };
  /** Where a walk turns, between the two. */
  via?: Spot[];
}

/** So many of one item, on their way to another fighter. */
export interface HandedItem {
  id: string;
  name: string;
  count: number;
  /** What its giver keeps. At 0 the item is deleted. */
  left: number;
  /** The receiver's item, a like stack or a new one, and how many that then holds. */
  into: string;
  total: number;
  /** For a weapon or a piece of armour: where it was, and where it goes. */
  places?: { from: object; to: object };
}

/** What one fighter takes from another. */
export interface Handover {
  from: string;
  to: string;
  money: number;
  items: HandedItem[];
}

/** What one run of an action changed, from one answer to the next question. It is stored before it is applied. */
export interface ChangeSet {
  /** Rises with every change set in the world. An actor's `system.applied` holds the last one that reached it. */
  stamp: number;
  /** Where it happened, so that an undo gives back no allowance from a round that is over. */
  combat: string;
  round: number;
  changes: Change[];
  moves: TokenMove[];
  /** A looting, or its undo. */
  handover?: Handover;
  /** The actor behind each linked token that it names. That actor outlives the token, and may have others. */
  linked: Record<string, string>;
  /** The id of the actor that each of its other tokens was a copy of. Format 1 did not keep it. */
  unlinked?: Record<string, string>;
  /** The intent that it answers, so that the next writer knows that intent when it is sent again. */
  cause?: string;
  /** The GM changed a die, and this is the difference that it made. */
  amends?: boolean;
}

export interface Waiting extends Omit<Question, "best" | "odds" | "options"> {
  options: (Option & { odds?: Odds })[];
  /** The first row that is kept from everyone until the defence is chosen. */
  veiledFrom: number;
  /** The attack roll that the defender answers, when the world shows it and no row has told it yet. */
  attack?: Sum;
  /** It waits for the faces of these real dice, and not for a choice. */
  dice?: Dice;
}

/** How a fighter appeared when it acted, so that the card outlives its token. */
export interface CastMember {
  id: string;
  name: string;
  img: string;
  player: boolean;
  hidden: boolean;
  /** It was hidden in the tracker, which may since have been emptied. */
  unlisted?: boolean;
}

export type CardStatus = "open" | "done" | "undone" | "cancelled";

const NO_RECORD: FightRecord = {
  fight: { round: 0, settings: {}, fighters: [], distances: {}, cornered: {}, cutOff: {}, confirmDeaths: false },
  tasks: [],
  answers: [],
};

function cardSchema() {
  const { ArrayField, BooleanField, NumberField, SchemaField, StringField, TypedObjectField } = foundry.data.fields;
  const text = (initial = "") => new StringField({ required: true, nullable: false, blank: true, initial });
  const list = () => new TypedObjectField(text());
  const whole = () => new NumberField({ required: true, nullable: false, integer: true, min: 0, initial: 0 });
  const choices: CardStatus[] = ["open", "done", "undone", "cancelled"];
  return {
    format: whole(),
    ruleset: text(),
    rulesVersion: whole(),
    status: new StringField({ required: true, nullable: false, blank: false, choices, initial: "done" }),
    /** It is open, and the rules of this release cannot finish it. */
    stale: new BooleanField({ initial: false }),
    /** Rises with each change, so that an answer to an earlier state of the card is refused. */
    revision: whole(),
    /** The stamp of its last change set. */
    stamp: whole(),
    /** The user who declared the action; empty for an event of the round. The message's author is always a GM. */
    declarer: text(),
    /** Someone has made a choice on it, so that its declarer can no longer take it back. */
    answered: new BooleanField({ initial: false }),
    /** Who gave its last answer, and to what, so that a GM who has reloaded knows that answer when it is sent again. */
    lastAnswer: text(),
    /** What the player wrote with the plan that it plays. It is plain text, with its line breaks. */
    prose: text(),
    /** By the id of each answer that was kept for a GM's return and then turned down: why, as JSON. */
    declined: list(),
    cast: new ArrayField(
      new SchemaField({
        id: text(),
        name: text(),
        img: text(),
        player: new BooleanField(),
        hidden: new BooleanField(),
        unlisted: new BooleanField(),
      }),
    ),
    /** The record, the rows, the question and the change sets: see `card-packing.ts`. */
    packed: new SchemaField({
      others: new ArrayField(text()),
      start: text(),
      answers: list(),
      rows: list(),
      waiting: text(),
      changeSets: list(),
    }),
    /** Rolls that would show the attack die before the defence is chosen. They join `rolls` afterwards. */
    heldRolls: new ArrayField(text()),
    /** An update sends the whole of `rolls`, so a long card keeps its later ones here until it is closed. */
    lateRolls: list(),
  };
}

export class CardModel extends foundry.abstract.TypeDataModel<
  ReturnType<typeof cardSchema>,
  ChatMessage.Implementation
> {
  static override defineSchema() {
    return cardSchema();
  }

  static override migrateData(source: Source) {
    return super.migrateData(migrate(source, CARD_MIGRATIONS));
  }

  get record(): FightRecord {
    return unpackRecord(this) ?? NO_RECORD;
  }

  get rows(): Row[] {
    return unpackRows(this);
  }

  /** Null too when nobody can answer any more. */
  get waiting(): Waiting | null {
    return this.status === "open" && !this.stale ? this.lastQuestion : null;
  }

  /** What it stopped for, even if it has since been cancelled. */
  get lastQuestion(): Waiting | null {
    return unpackWaiting(this) as Waiting | null;
  }

  get changeSets(): ChangeSet[] {
    return unpackChangeSets(this) as ChangeSet[];
  }

  /** It was made under the rules of this release, so that it can be played again with other dice. */
  get hasPresentRules(): boolean {
    return PROFILES.some(({ id, rulesVersion }) => id === this.ruleset && rulesVersion === this.rulesVersion);
  }

  /** Its changes are in force. */
  get stands(): boolean {
    return this.status === "open" || this.status === "done";
  }
}

declare module "fvtt-types/configuration" {
  interface DataModelConfig {
    ChatMessage: { action: typeof CardModel };
  }
}
