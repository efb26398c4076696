/** The dice of a card that Foundry did not roll: those that a player typed, and those that the GM changed. */
import type { Row } from "../../rules/engine/account.ts";
import { diceIn, type FightRecord, type StoredDie } from "../../rules/engine/record.ts";
import { setting } from "../../settings.ts";
import type { Viewer } from "../reader.ts";
import { t } from "../translate.ts";

export type Origin = "typed" | "changed" | "";

export function seesChanges(isGM: boolean): boolean {
  return isGM || !setting("secretChanges");
}

/** As one person may know them. A roll goes by its number in the record. */
export class Origins {
  readonly #dice: StoredDie[];

  constructor(
    record: FightRecord,
    private readonly viewer: Viewer,
  ) {
    this.#dice = diceIn(record);
  }

  /** Of one die of a roll. Only a GM is reminded of the face that it had. */
  ofDie(roll: number, place: number): { origin: Origin; note: string } {
    const origin = this.#of(roll);
    if (origin !== "changed") return { origin, note: origin && t("Die.typed") };
    const { faces = [], was = [] } = this.#dice[roll] ?? {};
    const isLeftAlone = was[place] === faces[place] && was.some((face, other) => face !== faces[other]);
    if (isLeftAlone) return { origin: "", note: "" };
    return { origin, note: this.viewer.isGM ? t("Die.changedFrom", { face: was[place] ?? "" }) : t("Die.changed") };
  }

  /** By default, for the whole card. */
  marksOf(rolls: readonly number[] = [...this.#dice.keys()]): string[] {
    return [...new Set(rolls.map((roll) => this.#of(roll)))].flatMap((origin) => (origin ? t(`Die.${origin}`) : []));
  }

  /** Those that no step of these rows tells of, such as an attack that waits for its defence. */
  untoldIn(rows: readonly Row[]): number[] {
    const told = new Set(rows.flatMap(rollsIn));
    return [...this.#dice.keys()].filter((roll) => !told.has(roll));
  }

  #of(roll: number): Origin {
    const { typed, was } = this.#dice[roll] ?? {};
    return was && seesChanges(this.viewer.isGM) ? "changed" : typed ? "typed" : "";
  }
}

export function rollsIn({ steps }: Row): number[] {
  return steps.flatMap(({ sums }) => sums.flatMap(({ roll }) => roll ?? []));
}
