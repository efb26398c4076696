/** The chat card of an action. It is drawn from this data and never edited as HTML. */
import type { Row, Sum } from "../rules/engine/account.ts";
import type { Change } from "../rules/engine/changes.ts";
import type { Odds } from "../rules/engine/odds.ts";
import type { Question } from "../rules/engine/question.ts";
import type { Option } from "../rules/engine/field.ts";
import type { FightRecord } from "../rules/engine/record.ts";
import { upgradeRecord } from "../rules/engine/upgrade.ts";

export const CARD_TYPE = "action";

/** A token's top-left corner, in pixels. */
export interface Spot {
  x: number;
  y: number;
}

export interface TokenMove {
  fighter: string;
  from: Spot;
  to: Spot;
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
  /** The actor behind each linked token that it names. That actor outlives the token, and may have others. */
  linked: Record<string, string>;
}

export interface Waiting extends Omit<Question, "best" | "odds" | "options"> {
  options: (Option & { odds?: Odds })[];
  /** The first row that is kept from everyone until the defence is chosen. */
  veiledFrom: number;
  /** The attack roll that the defender answers, when the world shows it and no row has told it yet. */
  attack?: Sum;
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

function cardSchema() {
  const { ArrayField, BooleanField, NumberField, SchemaField, StringField } = foundry.data.fields;
  const text = (initial = "") => new StringField({ required: true, nullable: false, blank: true, initial });
  const whole = () => new NumberField({ required: true, nullable: false, integer: true, min: 0, initial: 0 });
  const choices: CardStatus[] = ["open", "done", "undone", "cancelled"];
  return {
    format: whole(),
    ruleset: text(),
    status: new StringField({ required: true, nullable: false, blank: false, choices, initial: "done" }),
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
    // These hold UUIDs as keys, which Foundry would split at their dots, and must be replaced whole and never merged.
    json: new SchemaField({ record: text("null"), rows: text("[]"), waiting: text("null"), changeSets: text("[]") }),
    /** Rolls that would show the attack die before the defence is chosen. They join `rolls` afterwards. */
    heldRolls: new ArrayField(text()),
  };
}

export class CardModel extends foundry.abstract.TypeDataModel<
  ReturnType<typeof cardSchema>,
  ChatMessage.Implementation
> {
  static override defineSchema() {
    return cardSchema();
  }

  static override migrateData(source: Record<string, unknown>) {
    const json = source.json as Record<string, string> | undefined;
    if (json?.legs && json.record) {
      json.changeSets = json.legs.replaceAll('"kind":"bout"', '"kind":"combat"');
      json.record = JSON.stringify(upgradeRecord(JSON.parse(json.record)));
      delete json.legs;
    }
    return super.migrateData(source);
  }

  get record(): FightRecord {
    return JSON.parse(this.json.record) as FightRecord;
  }

  get rows(): Row[] {
    return JSON.parse(this.json.rows) as Row[];
  }

  get waiting(): Waiting | null {
    return this.status === "open" ? (JSON.parse(this.json.waiting) as Waiting | null) : null;
  }

  get changeSets(): ChangeSet[] {
    return JSON.parse(this.json.changeSets) as ChangeSet[];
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
