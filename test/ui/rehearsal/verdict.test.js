import { join } from "node:path";
import { describe, expect, it, vi } from "vitest";
import { gradeOf } from "../../../src/rules/engine/rehearsal/difficulty.ts";
import { shareOf } from "../../../src/rules/engine/rehearsal/share.ts";
import { answerOf, verdictOf } from "../../../src/ui/rehearsal/verdict.ts";
import { ROOT } from "../../../tools/build/files.ts";
import { mergeFragments } from "../../../tools/build/language.ts";

const WORDS = Object.fromEntries(["en", "fr"].map((lang) => [lang, mergeFragments(join(ROOT, "lang", lang))]));

function speak(lang) {
  const format = (key, data) => WORDS[lang].get(key).replace(/\{(\w+)\}/g, (_, name) => data[name]);
  vi.stubGlobal("game", { i18n: { lang, has: (key) => WORDS[lang].has(key), format } });
}

/** Of 1,000 fights. The orcs win the rest. */
function findingsOf({ wins, falls = 0, allFall = 0, undecided = 0 }) {
  const share = (count) => shareOf(count, 1000);
  return {
    fights: 1000,
    wins: Object.entries({ party: wins, orcs: 1000 - wins - allFall - undecided }).map(([side, count]) => ({
      side,
      share: share(count),
    })),
    undecided: share(undecided),
    draws: share(allFall + undecided),
    characterFalls: share(falls),
  };
}

describe("a rehearsal's verdict", () => {
  it.each([
    [{ wins: 610, falls: 800 }, "Hard: the party wins 6 times in 10, and someone usually falls."],
    [{ wins: 1000 }, "Easy: the party wins every time, and nobody falls."],
    [{ wins: 999, falls: 1 }, "Easy: the party almost always wins, and it is rare for anyone to fall."],
    [{ wins: 949, falls: 300 }, "Fair: the party wins 9 times in 10, but someone sometimes falls."],
    [{ wins: 149, falls: 999 }, "Hopeless: the party wins 1 time in 10, and someone almost always falls."],
    [{ wins: 1, falls: 1000 }, "Hopeless: the party almost never wins, and someone always falls."],
    [{ wins: 0, undecided: 1000 }, "Stalemate: the party never wins, it is a draw every time, and nobody falls."],
    [
      { wins: 300, allFall: 200, falls: 900 },
      "Deadly: the party wins 3 times in 10, it is a draw 2 times in 10, and someone usually falls.",
    ],
  ])("of %o", (counts, sentence) => {
    speak("en");
    expect(verdictOf(findingsOf(counts), "party").text).toBe(sentence);
  });

  it("is given in French", () => {
    speak("fr");
    expect(verdictOf(findingsOf({ wins: 610, falls: 800 }), "party").text).toBe(
      "Difficile\u00a0: le groupe l’emporte 6 fois sur 10, et quelqu’un tombe le plus souvent.",
    );
  });

  it("names the favourite, and no difficulty, when there is no party", () => {
    speak("en");
    const told = (counts) => verdictOf(findingsOf(counts), undefined, (side) => side.toUpperCase());
    expect(told({ wins: 300 })).toEqual({ grade: "", text: "Likeliest to win: ORCS. That side wins 7 times in 10." });
    expect(told({ wins: 0, undecided: 1000 }).text).toBe("Stalemate: it is a draw every time.");
  });
});

describe("a search's answer", () => {
  const trial = (orcs, wins) => ({ orcs, wins });
  const answer = (easier, harder) => {
    const grade = ({ wins }) => gradeOf(findingsOf({ wins }), "party");
    const search = { wish: { difficulty: "hard" }, easier, harder, best: easier ?? harder, gradeOf: grade };
    return answerOf(search, ({ orcs }) => `Orc × ${orcs}`);
  };

  it.each([
    [trial(6, 650), trial(7, 300), "For a hard fight: Orc × 6."],
    [
      trial(2, 800),
      trial(3, 300),
      "No number makes a hard fight. It goes from a fair fight with Orc × 2 to a deadly fight with Orc × 3.",
    ],
    [trial(60, 990), undefined, "No number makes a hard fight. Even at the most, it is an easy fight with Orc × 60."],
    [undefined, trial(1, 0), "No number makes a hard fight. Even at the fewest, it is a hopeless fight with Orc × 1."],
  ])("between %o and %o", (easier, harder, sentence) => {
    speak("en");
    expect(answer(easier, harder)).toBe(sentence);
  });
});
