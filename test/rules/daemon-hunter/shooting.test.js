import { describe, expect, test } from "vitest";
import { weaponTotals } from "../../../src/rules/daemon-hunter/fighter/totals.ts";
import { setDistance } from "../../../src/rules/engine/fight.ts";
import { putEffect } from "../../../src/rules/engine/fighter.ts";
import { action, armed, CLAWS, KNIFE, once, RIFLE, scene, SWORD } from "./support.js";
import {
  PISTOL,
  SHOOT,
  THROW,
  FIRE_WORLD,
  shot,
  thrown,
  requiredIn,
  blowsLeft,
  gearIn,
  onMap,
} from "./shooting-support.js";

describe("10.1 Precision and Firearms", () => {
  test("10.1 shooting needs no level, and Firearms has the steps of a weapon skill", () => {
    const bonuses = (firearms) => {
      const { bonus } = shot({}, { weapons: [PISTOL], skills: { firearms } });
      return ["shot", "pierce", "damage"].map(bonus);
    };
    expect([0, 2, 4, 8].map(bonuses)).toEqual([
      [2, 8, 2],
      [3, 8, 2],
      [3, 9, 3],
      [4, 10, 4],
    ]);
  });

  test("10.1 each firearm fires once a round: extra attacks are for melee", () => {
    expect(blowsLeft(scene({ a: armed(PISTOL, { skills: { firearms: 8 } }) }))).toBe(1);
    const fight = scene({
      a: armed([PISTOL, { ...PISTOL, id: "twin" }], { skills: { ambidexterity: 1, unarmed: 8 } }),
    });
    expect(["pistol", "pistol", "twin"].map((id) => fight.act({ ...SHOOT, with: id }).refusal)).toEqual([
      null,
      "fired",
      null,
    ]);
    expect(fight.act().refusal).toBe(null);
    fight.endRound();
    expect(fight.act(SHOOT).refusal).toBe(null);
  });
});

describe("10.2 The required value", () => {
  test("10.2 it is 10 up to short range, 15 up to three times that, and 20 beyond", () => {
    const required = (settings) =>
      [3, 15, 15.5, 45, 46].map((distance) => requiredIn(shot({ distance }, undefined, undefined, settings)));
    expect(required()).toEqual([10, 10, 15, 15, 20]);
    const settings = { shortRange: 10, mediumRanges: 2, requiredShort: 8, requiredMedium: 12, requiredLong: 30 };
    expect(required(settings)).toEqual([8, 12, 12, 30, 30]);
  });

  test("10.2 it is 4 higher, once, when the attacker is engaged with an enemy or the target with an ally", () => {
    const [ally, enemy] = [{ c: { side: "us" } }, { c: {} }];
    expect(onMap(enemy, { ac: 2.9, bc: 9 })).toMatchObject({ required: 14, exposed: true });
    expect(onMap(ally, { ac: 9, bc: 2.9 })).toMatchObject({ required: 14, exposed: false });
    expect(onMap(ally, { ab: 1, ac: 1, bc: 1 })).toMatchObject({ required: 14, exposed: true });
    expect(onMap(ally, { ac: 1, bc: 3 })).toMatchObject({ required: 10, exposed: false });
    expect(onMap(enemy, { ac: 3, bc: 1 })).toMatchObject({ required: 10, exposed: false });
    expect(requiredIn(shot({ crowded: true }, undefined, undefined, { requiredInMelee: 1 }))).toBe(11);
  });

  test.each(["dead", "down", "unconscious", "coma", "held"])("10.2 one who is %s engages nobody", (condition) => {
    const out = (id) => ({ prepare: ({ fighter }) => putEffect(fighter(id), condition) });
    expect(onMap({ c: {} }, { ac: 1 }, out("c"))).toMatchObject({ required: 10, exposed: false });
    expect(onMap({ c: { side: "us" } }, { bc: 1 }, out("c")).required).toBe(10);
    if (condition === "dead") return;
    expect(onMap({ c: { side: "us" } }, { ab: 1, bc: 1 }, out("b"))).toMatchObject({ required: 10, exposed: false });
  });

  test("10.2 a bystander whose place a case does not give engages nobody", () => {
    expect(requiredIn(once(SHOOT, { a: armed(PISTOL), c: {} }))).toBe(10);
  });

  test("10.2 with no map, the attacker gives the distance", () => {
    const { fight } = scene({ a: armed(PISTOL) });
    const declared = (options) => ({ by: "a", do: "shoot", at: ["b"], options });
    const fields = () =>
      action("shoot")
        .fields(fight, declared({}))
        .map(({ id }) => id);
    expect([{}, { metres: 20 }].map((options) => action("shoot").odds(fight, declared(options)).required)).toEqual([
      14, 15,
    ]);
    expect(fields()).toContain("metres");
    setDistance(fight, "a", "b", 9);
    expect(fields()).not.toContain("metres");
    expect(action("shoot").odds(fight, declared({ metres: 20 })).required).toBe(10);
  });

  test("10.2 a total above it hits; a natural 1 misses and a natural 20 hits; a miss hits nobody else", () => {
    const outcome = (die, modifier = 0) => shot({ modifier, dice: { shot: die } }).outcome;
    expect([outcome(8), outcome(9)]).toEqual(["Shot.missed", "Shot.Outcome.hit"]);
    expect([outcome(1, 50), outcome(20, -50)]).toEqual(["Shot.missed", "Shot.Outcome.hit"]);
    const { fight } = onMap({ c: { side: "us" } }, { bc: 1 });
    expect([fight.b.hp, fight.state("c").hp]).toEqual([30, 30]);
  });

  test("10.2 within 3 m of a target that is out of action, only a natural 1 misses", () => {
    const hits = (distance, die, condition) =>
      shot({ distance, dice: { shot: die } }, undefined, { conditions: [condition] }).b.hp < 30;
    expect([hits(3, 2, "unconscious"), hits(1, 2, "coma")]).toEqual([true, true]);
    expect([hits(1, 1, "unconscious"), hits(3.1, 2, "unconscious"), hits(1, 2, "dazed")]).toEqual([
      false,
      false,
      false,
    ]);
  });

  test("10.2 there is no defence, and table 3.5 is not used", () => {
    const played = shot({ distance: 1, defence: "parry", modifier: 40 });
    expect(played).toMatchObject({
      questions: [],
      pushed: [],
      counter: null,
      b: { conditions: [], inHand: ["sword"] },
    });
    expect(played.fight.fighter("b").round).toEqual({});
  });

  test("10.2 cover is the situational modifier, and pierce and damage take their own", () => {
    const { terms } = shot({ modifier: -1, pierceModifier: 2, damageModifier: 3 });
    expect(["shot", "pierce", "damage"].map((roll) => terms(roll).modifier)).toEqual([-1, 2, 3]);
  });

  test.each([
    [SHOOT, PISTOL, "shot"],
    [THROW, KNIFE, "thrown"],
  ])("10.2 a wall or blindness forbids it, and being prone changes nothing: $do", (step, weapon, roll) => {
    const walled = scene({ a: armed(weapon) });
    walled.fight.walledOff = { a: ["b"] };
    expect(walled.act(step).refusal).toBe("walledOff");
    expect(once(step, { a: armed(weapon, { wounds: ["eyeLost", "eyeLost"] }) }).refusal).toBe("blind");
    const prone = once(step, { a: armed(weapon, { conditions: ["prone"] }), b: { conditions: ["prone"] } });
    expect([prone.bonus(roll), requiredIn(prone)]).toEqual([2, 10]);
  });

  test("10.2 it costs one blow, outside the limit of two opponents", () => {
    const fight = scene({ a: armed(PISTOL, { skills: { unarmed: 15 } }), c: {}, d: {} });
    const steps = [{ at: "c" }, { ...SHOOT, at: "b" }, { at: "d" }, { at: "d" }];
    expect(steps.map((step) => fight.act(step).refusal)).toEqual([null, null, null, "noBlow"]);
    fight.endRound();
    expect([{ at: "c" }, { at: "d" }, SHOOT].map((step) => fight.act(step).refusal)).toEqual([null, null, null]);
  });

  test("10.2 it counts as an attack for a shaken attacker, and for a dazed target", () => {
    const shaken = () => scene({ a: armed(PISTOL, { conditions: ["shaken"] }) });
    const [first, second] = [shaken(), shaken()];
    first.act(SHOOT);
    expect(first.act({ by: "b", defence: "dodge" }).rolled("defence")).toBe(0);
    second.act({ by: "b", defence: "dodge" });
    expect(second.act(SHOOT).refusal).toBe("shaken");
    const dazed = (die) => shot({ dice: { shot: die } }, undefined, { conditions: ["dazed"] }).b.conditions;
    expect([dazed(1), dazed(2)]).toEqual([["dazed"], []]);
  });

  test("10.2 a hit on a holder has the 50% of 6.9, and a holder who shoots lets go", () => {
    const held = (holder, step) => {
      const fight = scene({ a: armed(PISTOL), c: {} });
      putEffect(fight.fighter("c"), "held", { by: holder });
      return { ...fight.act({ ...SHOOT, ...step }), isHeld: fight.state("c").conditions.includes("held") };
    };
    const dice = [{ release: 50 }, { release: 51 }, { shot: 2, release: 1 }];
    expect(dice.map((one) => held("b", { dice: one }).isHeld)).toEqual([false, true, true]);
    const letGo = held("a", { at: "c", distance: 1, dice: { shot: 2 } });
    expect([letGo.isHeld, requiredIn(letGo), letGo.outcome]).toEqual([false, 14, "Shot.missed"]);
  });
});

describe("10.3 Shoot", () => {
  const KEEN = { ...RIFLE, modifiers: { attack: 2, pierce: 3, damage: 1 } };
  const MARKSMAN = { bonuses: { pre: 4, str: 9, agi: 9 }, skills: { firearms: 7, ambidexterity: 4 } };
  const bonusesOf = (played) => ["shot", "pierce", "damage"].map(played.bonus);

  test("10.3 it needs an undamaged firearm in hand, within its range, which is 100 m by default", () => {
    const refusal = (weapon, distance) => shot({ distance }, armed(weapon)).refusal;
    expect([refusal(SWORD, 9), refusal({ ...PISTOL, place: "carried" }, 9)]).toEqual(["noFirearm", "noFirearm"]);
    expect(refusal({ ...PISTOL, damaged: true }, 9)).toBe("damaged");
    expect([refusal(PISTOL, 100), refusal(PISTOL, 101)]).toEqual([null, "outOfRange"]);
    expect([20, 21].map((metres) => refusal({ ...PISTOL, range: 20 }, metres))).toEqual([null, "outOfRange"]);
  });

  test("10.3 shooting while engaged sets 2.5", () => {
    const dodgeAfter = (distance) => shot({ distance }).fight.act({ by: "b", defence: "dodge" }).bonus("dodge");
    expect([1, 3].map((distance) => shot({ distance }).notes.includes("Shot.exposed"))).toEqual([true, false]);
    expect([dodgeAfter(1), dodgeAfter(3)]).toEqual([0, 4]);
  });

  test("10.3 the three sums take Pre, Firearms and the weapon's modifiers, and nothing of melee", () => {
    const skills = { firearms: 7, fighter: 5, armourBreaker: 5, bruteForce: 5, unarmed: 9 };
    const { terms } = shot({}, armed(KEEN, { ...MARKSMAN, skills }));
    expect(terms("shot")).toEqual({ pre: 4, firearms: 2, weapon: 2 });
    expect(terms("pierce")).toEqual({ maximum: 10, firearms: 2, weapon: 3 });
    expect(terms("damage")).toEqual({ pre: 4, firearms: 2, weapon: 1 });
  });

  test("10.3 criticals confirm against the required value, without Executioner", () => {
    const level = (dice) => shot({ dice }, armed({ ...PISTOL, critical: 19 }, { skills: { executioner: 3 } })).critical;
    expect([level({ shot: 18, confirm: 18 }), level({ shot: 19, confirm: 8 })]).toEqual([0, 0]);
    expect([level({ shot: 19, confirm: 9 }), level({ shot: 19, confirm: [19, 9] })]).toEqual([1, 2]);
  });

  test("10.3 wound penalties count inside the multiplier; 3.8 and 3.10 apply, and 4.6 does not", () => {
    const dice = { shot: 20, confirm: 15, pierce: 20, shred: 3, damage: 6, bleed: 2, breakage: 1 };
    const played = shot({ dice }, armed(PISTOL, { wounds: ["handBroken"] }));
    expect(bonusesOf(played)).toEqual([0, 6, 0]);
    expect(played).toMatchObject({ b: { hp: 30 - (6 * 2 - 2) - 2, ac: 7 }, a: { damaged: [] } });
  });

  test.each([
    ["full", [RIFLE, KNIFE], []],
    ["lost", [RIFLE], ["armWounded:critical:left"]],
    ["useless", [RIFLE], ["handBroken:critical:left"]],
  ])("10.3 a rifle needs Ambidexterity 4 when the other hand is %s", (_, weapons, wounds) => {
    const refusal = (ambidexterity) => shot({}, armed(weapons, { wounds, skills: { ambidexterity } })).refusal;
    expect([refusal(3), refusal(4)]).toEqual(["bothHands", null]);
  });

  test("10.3 in one hand its bonuses are halved together, rounded down, and it is one-handed for wounds", () => {
    expect(bonusesOf(shot({}, armed(KEEN, MARKSMAN)))).toEqual([8, 15, 7]);
    expect(bonusesOf(shot({}, armed([KEEN, CLAWS], MARKSMAN)))).toEqual([8, 15, 7]);
    expect(bonusesOf(shot({}, armed([KEEN, KNIFE], MARKSMAN)))).toEqual([4, 12, 3]);
    expect(bonusesOf(shot({}, armed(KEEN, { ...MARKSMAN, wounds: ["armWounded"] })))).toEqual([6, 13, 5]);
    expect(bonusesOf(shot({}, armed(KEEN, { ...MARKSMAN, wounds: ["armWounded:critical"] })))).toEqual([3, 11, 2]);
    const poor = { ...RIFLE, modifiers: { pierce: -5 } };
    expect(shot({}, armed([poor, KNIFE], MARKSMAN)).bonus("pierce")).toBe(7);
  });

  test("10.3 the sheet shows the same sums, with the range and the rounds left; or the formula of Fire", () => {
    const row = (settings) => {
      const { fight, fighter } = scene(
        { a: armed({ ...KEEN, magazine: 6, spent: 2, shot: "1d20+3" }, MARKSMAN) },
        settings,
      );
      return weaponTotals(fight, fighter("a"), fighter("a").gear[0]).map(({ value }) => value);
    };
    expect(row().slice(0, 5)).toEqual(["+8", "+15", "1d10+7", "100\u00a0m", "4 / 6"]);
    expect(row(FIRE_WORLD)[0]).toBe("1d20+3");
  });

  test("9 a shot or a throw that damages a fighter who is down kills it", () => {
    const down = { hpLeft: 0 };
    expect([shot({}, undefined, down).b.state, thrown({}, undefined, down).b.state]).toEqual(["dead", "dead"]);
  });
});

describe("10.4 Aimed shots", () => {
  const aimed = (aim, die, more, a = armed({ ...PISTOL, damage: "1d12" })) =>
    shot({ aim, modifier: 10, dice: { shot: die, pierce: 15, damage: 10, ...more } }, a);

  test("10.4 the first figure is the total less the required value", () => {
    expect([aimed("leg", 6).b.wounds, aimed("leg", 7).b.wounds]).toEqual([[], ["legWounded"]]);
  });

  test("10.4 a firearm is any weapon, and can also pierce a heart or open a throat", () => {
    const zones = ["arm", "hand", "foot", "chest", "neck", "belly"];
    const wounds = zones.map((zone) => aimed(zone, 15).b.wounds.join());
    expect(wounds).toEqual(["armWounded", "handBroken", "footWounded", "heartPierced", "throatOpened", ""]);
  });

  test("10.4 the stun roll of a fractured skull is d20 + the firearm's maximum, and nothing else", () => {
    const a = armed({ ...PISTOL, damage: "1d12" }, { skills: { stunningBlows: 3, unarmed: 9 }, wounds: ["gutted"] });
    expect(aimed("head", 15, {}, a).terms("stun")).toEqual({ tool: 12 });
  });
});

describe("10.5 Magazines", () => {
  const loaded = (weapon, more) => ({ ...weapon, magazine: 2, ...more });
  const BAYONET = { do: "bayonet", fire: true };

  test("10.5 without a magazine, shots are not counted", () => {
    const { fight } = shot({});
    expect(gearIn(fight, "pistol").spent).toBeUndefined();
    fight.endRound();
    expect(fight.self("a", "reload").refusal).toBe("nothingTo.reload");
  });

  test("10.5 each shot takes a round, hit or miss; an empty firearm cannot fire; reloading costs a blow and fills it", () => {
    const fight = scene({ a: armed(loaded(PISTOL)) });
    const inItsRound = (step) => [fight.act(step), fight.endRound()][0];
    expect(inItsRound({ ...SHOOT, dice: { shot: 1 } }).notes).toEqual([]);
    expect(inItsRound(SHOOT).notes).toEqual(["Magazine.emptied"]);
    expect(fight.act(SHOOT).refusal).toBe("empty");
    expect([fight.self("a", "reload").outcome, blowsLeft(fight)]).toEqual(["Magazine.filled", 0]);
    fight.endRound();
    expect([1, 2, 3].map(() => inItsRound(SHOOT).refusal)).toEqual([null, null, "empty"]);
  });

  test("10.5 the bayonet's shot takes a round too, and an empty rifle only stabs", () => {
    expect(gearIn(once(BAYONET, { a: armed(loaded(RIFLE)) }).fight, "rifle").spent).toBe(1);
    const empty = once(BAYONET, { a: armed(loaded(RIFLE, { spent: 2 })) });
    expect([empty.outcome, empty.rolled("shotPierce")]).toEqual(["Outcome.hit", 0]);
  });

  test("10.5 the GM's repair fills it too", () => {
    const fight = scene({ a: armed(loaded(PISTOL, { spent: 2 })) });
    fight.act({ do: "restore", at: "a", what: "firearms" });
    expect(fight.act(SHOOT).refusal).toBe(null);
  });

  test("4.7 Fire counts no rounds and works in any world; so does the bayonet of a world that uses Fire", () => {
    const a = armed(loaded(RIFLE, { spent: 2 }));
    expect(once({ do: "fire", hit: true }, { a }).outcome).toBe("Shot.harmless");
    const { terms } = once({ do: "fire", hit: true, pierceModifier: 2, damageModifier: 3 }, { a });
    expect([terms("shotPierce").modifier, terms("shotDamage").modifier]).toEqual([2, 3]);
    expect(once(BAYONET, { a }, FIRE_WORLD).rolled("shotPierce")).toBe(1);
  });
});
