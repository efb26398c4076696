import { describe, expect, test } from "vitest";
import { armed, CLAWS, KNIFE, once, SWORD } from "./support.js";
import { PISTOL, HATCHET, thrown, requiredIn, blowsLeft } from "./shooting-support.js";

describe("10.6 Throw", () => {
  test("10.6 a knife or a one-handed axe, up to short range, with the skill of a blow", () => {
    const weapons = [KNIFE, HATCHET, { ...HATCHET, hands: 2 }, SWORD, CLAWS, PISTOL];
    expect(weapons.map((weapon) => thrown({}, armed(weapon)).refusal)).toEqual([
      null,
      null,
      ...Array(4).fill("notThrown"),
    ]);
    expect([15, 16].map((distance) => thrown({ distance }).refusal)).toEqual([null, "outOfRange"]);
    expect(thrown({}, { weapons: [KNIFE] }).refusal).toBe("untrained");
  });

  test("10.6 the throw takes Pre and the penalties to shots; pierce and damage are those of a blow", () => {
    const skills = { lightWeapons: 4, firearms: 7, fighter: 3, armourBreaker: 1, bruteForce: 1 };
    const a = armed(
      { ...KNIFE, modifiers: { attack: 1 } },
      { bonuses: { pre: 5, str: 3 }, skills, wounds: ["eyeLost"] },
    );
    const [atRange, inMelee] = [thrown({}, a), once({}, { a })];
    expect(atRange.terms("thrown")).toEqual({ pre: 5, lightWeapons: 1, weapon: 1, eyeLost: -4 });
    for (const roll of ["pierce", "damage"]) expect(atRange.terms(roll)).toEqual(inMelee.terms(roll));
  });

  test("10.6 criticals are a shot's, and the aim is a blade's", () => {
    const a = armed({ ...HATCHET, damage: "1d12" }, { skills: { executioner: 3 } });
    const played = thrown({ aim: "belly", dice: { shot: 19, confirm: 19, damage: 9 } }, a);
    expect([played.critical, played.b.wounds]).toEqual([0, ["gutted"]]);
  });

  test.each([1, 15])("10.6 on a %i, the weapon ends on the ground on the target's square", (die) => {
    const { play, a } = thrown({ dice: { shot: die } });
    expect([a.inHand, play.drops]).toEqual([[], [{ owner: "a", gear: "knife", at: "b", moves: 0 }]]);
  });

  test("10.6 it still counts for blows until the round ends, whoever has picked it up", () => {
    const after = (weapons, skills) => thrown({}, armed(weapons, { skills }), {}).fight;
    expect(blowsLeft(after([KNIFE, { ...KNIFE, id: "twin" }], { ambidexterity: 1 }))).toBe(1);
    expect(blowsLeft(after(KNIFE, { ambidexterity: 1 }))).toBe(0);
    const fight = after(KNIFE, { lightWeapons: 15 });
    expect([fight.self("b", "pickUp").refusal, blowsLeft(fight)]).toEqual([null, 2]);
    fight.endRound();
    expect(blowsLeft(fight)).toBe(1);
  });

  test("10.6 picked up again, it does not count twice", () => {
    const { fight } = thrown({ distance: 1 }, armed(KNIFE, { skills: { lightWeapons: 8, ambidexterity: 1 } }));
    expect([fight.self("a", "pickUp").refusal, blowsLeft(fight)]).toEqual([null, 0]);
  });

  test("10.6 a throw does not set 2.5", () => {
    const played = thrown({ distance: 1 });
    expect([requiredIn(played), played.notes]).toEqual([14, ["Thrown.lies"]]);
  });
});
