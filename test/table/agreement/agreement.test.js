// The rehearsal predicts Play on. docs/dev/testing.md gives the method, and `npm run agreement` the long version.
import { expect, test } from "vitest";
import { LINE_UPS } from "./line-ups.js";
import { compare, openField } from "./samples.js";

const PLAYED = Number(process.env.FIGHTS ?? 200);
const REHEARSED = 2000;
const AN_HOUR = 3_600_000;

if (process.env.DH_AGREEMENT) {
  test.each(Object.keys(LINE_UPS))(
    "%s: fights at the table agree with the rehearsal",
    async (id) => {
      const field = await openField(id, LINE_UPS[id]);
      const played = [];
      // With no dice, every fight is the same.
      const fights = field.ruleset.profile.diceless ? 2 : PLAYED;
      for (let seed = 1; seed <= fights; seed++) played.push(await field.play(seed));
      const figures = compare(
        played.map((fight) => fight.figures),
        field.rehearse(REHEARSED),
      );
      console.table(figures);
      expect(played.filter(({ reason }) => reason !== "over")).toEqual([]);
      expect(figures.filter(({ table, rehearsal, margin }) => Math.abs(table - rehearsal) > margin)).toEqual([]);
    },
    AN_HOUR,
  );
} else {
  test.each(Object.keys(LINE_UPS))("%s: given the table's dice, the rehearsal plays the same fight", async (id) => {
    const field = await openField(id, LINE_UPS[id]);
    const { reason, dice, ended } = await field.play(1);
    expect(reason).toBe("over");
    expect(field.replay(dice)).toEqual(ended);
  });
}
