import { describe, expect, test } from "vitest";
import { daemonHunter } from "../../../src/rules/daemon-hunter/index.ts";
import { putEffect } from "../../../src/rules/engine/fighter.ts";
import { choiceOf } from "../support/tactic.js";
import { action, armed, KNIFE, leading, MACE, once, RIFLE, scene, SWORD } from "./support.js";

const TWO_BLOWS = { skills: { lightWeapons: 8 } };

/** `a` stuns `b` by this lead. */
function stunned(lead, before = () => {}) {
  const fight = scene({ a: armed(MACE), c: armed() });
  before(fight);
  fight.act({ do: "stun", dice: { resist: 19 - lead, turns: 2 } });
  return fight;
}

/** Whether `b` may act in this round and each of the next. */
function turnsOf(fight, rounds) {
  return Array.from({ length: rounds }, () => {
    const { refusal } = fight.act({ by: "b" });
    fight.endRound();
    return refusal === null;
  });
}

describe("8. Conditions", () => {
  const prone = armed(SWORD, { conditions: ["prone"] });

  test("8 prone: −2 to attack, parry and dodge; no charge, leap or tackle", () => {
    for (const defence of ["parry", "dodge"]) {
      expect(["attack", defence].map(once({ defence }, { a: prone, b: prone }).bonus)).toEqual([2, 2]);
    }
    for (const id of ["charge", "leap", "tackle"])
      expect(once({ do: id, distance: 6 }, { a: prone }).refusal).toBe("prone");
  });

  test("8 prone: standing up costs one blow", () => {
    const fight = scene({ a: prone });
    fight.self("a", "stand");
    expect([fight.a.conditions, fight.act().refusal, fight.self("b", "stand").refusal]).toEqual([
      [],
      "noBlow",
      "standing",
    ]);
  });

  test("8 shaken: it may attack or defend, whichever it does first", () => {
    const [attacks, defends] = [stunned(-1), stunned(-1)];
    attacks.act({ by: "b" });
    expect(attacks.act({ by: "c", defence: "dodge" }).rolled("dodge")).toBe(0);
    expect(defends.act({ by: "c", defence: "dodge", counter: true, ...leading(-16) }).outcomes).toHaveLength(1);
    expect(defends.act({ by: "b" }).refusal).toBe("shaken");
  });

  test("8 shaken: it ends with the round in which it next has a turn, and what came before does not count", () => {
    const early = stunned(-1);
    early.endRound();
    expect(early.b.conditions).toEqual([]);
    const late = stunned(-1, (fight) => fight.act({ by: "b" }));
    expect(late.act({ by: "c", defence: "dodge", ...leading(-4) }).outcome).toBe("Outcome.dodged");
    late.endRound();
    expect([late.b.conditions, late.act({ by: "b" }).refusal]).toEqual([["shaken"], null]);
    late.endRound();
    expect(late.b.conditions).toEqual([]);
  });

  test("8 dazed: durations count the victim's own turns that begin after the effect", () => {
    expect(turnsOf(stunned(4), 3)).toEqual([false, false, true]);
    const late = stunned(4, (fight) => fight.act({ by: "b" }));
    late.endRound();
    expect(turnsOf(late, 3)).toEqual([false, false, true]);
  });

  test("8 dazed: an attack that is not a natural 1 ends it, and is defended without bonuses", () => {
    const [roused, missed] = [stunned(4), stunned(4)];
    expect([roused.act({ by: "c", defence: "dodge" }).bonus("dodge"), roused.b.conditions]).toEqual([0, []]);
    missed.act({ by: "c", dice: { attack: 1 } });
    expect(missed.b.conditions).toEqual(["dazed"]);
  });

  test("8 unconscious: it falls, neither acts nor defends, and wakes prone after its turns", () => {
    const fight = stunned(7);
    expect(fight.act({ by: "c", defence: "dodge" }).questions).toEqual([]);
    expect([turnsOf(fight, 3), fight.b.conditions]).toEqual([[false, false, true], ["prone"]]);
  });

  test("8 coma: no action and no defence, however many rounds pass", () => {
    const { fight, questions } = once({}, { b: armed(SWORD, { conditions: ["coma"] }) });
    expect([questions, turnsOf(fight, 3)]).toEqual([[], [false, false, false]]);
    expect(daemonHunter.isBeaten(fight.fighter("b"))).toBe(true);
  });

  test("8 blind: no defence, but it may act", () => {
    const { fight, questions } = once({}, { b: armed(SWORD, { conditions: ["blind"] }) });
    expect([questions, turnsOf(fight, 1)]).toEqual([[], [true]]);
  });

  test("8 held and pinned, entered by hand, stay until the GM or an escape ends them", () => {
    const fight = scene();
    putEffect(fight.fighter("a"), "pinned", { by: "gone" });
    putEffect(fight.fighter("b"), "held");
    fight.endRound();
    fight.endRound();
    expect([fight.b.conditions, fight.act({ dice: { contest: 9 } }).outcomes[0]]).toEqual([["held"], "Pin.escapes"]);
  });
});

describe("9. At the table", () => {
  test("9 tied initiative goes to the higher Spd", () => {
    expect(daemonHunter.profile.tieBreak(scene({ a: { bonuses: { spd: 5 } } }).fighter("a").sheet)).toBe(5);
  });

  test("9 a target marked as unaware makes no defence", () => {
    expect(once({ unaware: true, defence: "parry", modifier: -20 }).b.hp).toBe(29);
  });

  test("9 a charger, leaper or tackler moves up to its target", () => {
    for (const id of ["charge", "leap", "tackle"]) {
      expect(once({ do: id, distance: 9 }).play.moves).toEqual([
        { who: "a", direction: "toward", other: "b", metres: 9 },
      ]);
    }
  });

  test("9 picking up or drawing a weapon costs one blow; dropping one is free", () => {
    for (const [id, place] of Object.entries({ pickUp: "ground", draw: "carried" })) {
      const fight = scene({ a: armed({ ...SWORD, place }) });
      fight.self("a", id);
      expect([fight.a.inHand, fight.act().refusal]).toEqual([["sword"], "noBlow"]);
    }
    const fight = scene();
    fight.self("a", "drop");
    expect([fight.a.inHand, fight.act().refusal]).toEqual([[], null]);
  });

  test("9 a neighbour's fallen weapon changes owner, and needs a free hand", () => {
    const b = armed({ ...RIFLE, place: "ground" });
    expect(scene({ b }).self("a", "pickUp", { weapon: "rifle" }).refusal).toBe("handsFull");
    const fight = scene({ a: {}, b });
    fight.self("a", "pickUp", { weapon: "rifle" });
    expect([fight.a.inHand, fight.fighter("b").gear]).toEqual([["rifle"], []]);
  });

  test("9 the limit of two opponents a round is a refusal like any other", () => {
    const fight = scene({ a: armed(SWORD, { skills: { lightWeapons: 29 } }), c: {}, d: {} });
    fight.act({ at: ["b", "c"] });
    const steps = [{ at: "d" }, { at: "b" }, { at: "d", override: true }];
    expect(steps.map((step) => fight.act(step).refusal)).toEqual(["twoOpponents", null, null]);
  });

  test("9 a blow that damages a fighter who is down kills it", () => {
    expect(once({}, { b: { hpLeft: 0 } }).b.state).toBe("dead");
    expect(once({}, { b: { hpLeft: 0, naturalAc: 40 } }).b.state).toBe("down");
  });

  test("9 any HP regained ends down", () => {
    const fight = scene({ b: { hpLeft: 0 } });
    fight.fighter("b").pools.hp = 1;
    daemonHunter.settle(fight.fighter("b"));
    expect(fight.b.state).toBe("up");
  });

  test("9 HP, lost AC and damaged firearms come back when the GM says so", () => {
    const { fight } = once({ dice: { pierce: 20 } }, { b: armed({ ...RIFLE, damaged: true }, { hpLeft: 1 }) });
    expect(fight.b).toMatchObject({ state: "down", ac: 9, damaged: ["rifle"] });
    for (const what of ["hp", "ac", "firearms"]) fight.act({ by: "b", do: "restore", at: "b", what });
    expect([fight.b, action("restore").gmOnly]).toMatchObject([{ state: "up", hp: 30, ac: 10, damaged: [] }, true]);
  });

  test("9 the end of a combat clears passing conditions and bruises; wounds stay, and it tells who bleeds", () => {
    const fight = scene({ b: { wounds: ["gutted"], conditions: ["unconscious"] } });
    for (const id of ["prone", "shaken", "dazed", "held", "pinned"]) putEffect(fight.fighter("a"), id);
    putEffect(fight.fighter("a"), "unconscious", { turns: 2 });
    fight.fighter("a").combat.fist = 3;
    const { play } = fight.task({ kind: "endFight" });
    expect([fight.a.conditions, fight.fighter("a").combat]).toEqual([[], {}]);
    expect(fight.b).toMatchObject({ conditions: ["unconscious"], wounds: ["gutted"] });
    expect(play.rows[0].notes.at(-1)).toEqual({ key: "Summary.bleeding", data: { names: [{ fighter: "b" }] } });
  });

  test("9 outside combat, a round that passes bleeds and runs durations", () => {
    const fight = stunned(0);
    putEffect(fight.fighter("b"), "gutted");
    fight.fight.round = 0;
    fight.endRound();
    expect(fight.b).toMatchObject({ hp: 29, conditions: [] });
  });

  test("9 what the original names without rules is left to the GM's override", () => {
    const { fight } = once({});
    expect([{}, { override: true }].map((step) => fight.act(step).refusal)).toEqual(["noBlow", null]);
  });

  test("a quiet round opens no row", () => {
    expect(once({}).fight.endRound().outcomes).toEqual([]);
  });

  test("the GM may spare a player's character, who is then down at 0 HP", () => {
    const fight = scene({ a: armed(KNIFE) });
    fight.fight.confirmDeaths = true;
    fight.fighter("b").player = true;
    fight.hooks.onQuestion = () => "spare";
    fight.act({ do: "cutThroat", stealth: true, dice: { stealth: 20 } });
    expect(fight.b).toMatchObject({ state: "down", hp: 0 });
  });

  test("the menu opens on a strike when engaged, and on a charge when not", () => {
    const { fight, fighter } = scene();
    const likely = () => daemonHunter.likely(fight, fighter("a"), fighter("b"));
    expect(likely()).toBe("strike");
    fight.distances = { a: { b: 6 } };
    expect(likely()).toBe("charge");
  });
});

describe("Rehearsal tactics", () => {
  function tactic(a, metres = 1) {
    const { fight } = scene({ a });
    fight.distances = { a: { b: metres } };
    return choiceOf(daemonHunter, fight, "a");
  }

  test("a fighter stands, rearms, then spends every blow, charging or walking when it must", () => {
    expect(tactic(armed(SWORD, { conditions: ["prone"] })).do).toBe("stand");
    expect(tactic(armed({ ...SWORD, place: "ground" })).do).toBe("pickUp");
    expect(tactic(armed(SWORD, TWO_BLOWS))).toMatchObject({ do: "strike", at: ["b", "b"] });
    expect([tactic(armed(), 9).do, tactic(armed(), 30)]).toMatchObject([
      "charge",
      { walk: "toward", other: "b", metres: 15 },
    ]);
  });

  test("it aims at the head, striking or charging", () => {
    expect([1, 9].map((metres) => tactic(armed(), metres).options.aim)).toEqual(["head", "head"]);
  });

  test("it uses a fist rather than a weapon that it may not, and nothing when it cannot act", () => {
    expect(tactic({ weapons: [SWORD] }).options.with).toBe("fist");
    expect(tactic(armed(SWORD, { conditions: ["dazed"] }))).toBe(null);
  });

  test("a lost limb or a wound for the surgeon is a maiming", () => {
    const maimed = (wound) => daemonHunter.isMaimed(scene({ a: { wounds: [wound] } }).fighter("a"));
    expect(["armWounded", "armWounded:critical", "eyeLost"].map(maimed)).toEqual([false, true, true]);
  });
});
