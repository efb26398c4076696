// Runs in each user's page. A move is chosen from what that client believes, which may be out of date.
const { api } = game.system;
const MAX_OPEN_CARDS = 5;
const MAX_WOUNDS = 3;
const FROM_AFAR = ["charge", "leap", "tackle", "shoot"];
const ZONES = ["head", "neck", "chest", "belly", "arm", "hand", "leg", "foot"];

let draws = [];
/** The ruleset's entry in cast.js, and the scene of this move. */
let ruleset, scene;
const chance = (odds) => draws.pop() < odds;
const pick = (list) => list[Math.floor(draws.pop() * list.length)];
const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

const has = (token, ...statuses) => statuses.some((status) => token.actor.statuses.has(status));
const isAble = (token) => !has(token, "dead", "down", "unconscious", "coma", "dazed");
const isWeapon = ({ type }) => /weapon$/i.test(type);
const weaponsAt = (token, place) => token.actor.items.filter((item) => isWeapon(item) && item.system.place === place);
/** One GM makes the combats, so that a scene never has two. */
const keepsCombats = () => game.user.name === "GM";
const isHunter = () => ruleset.id === "daemon-hunter";
const combatHere = () => game.combats.find((combat) => combat.scene === scene);
const woundsOf = (actor) => actor.effects.filter(({ type }) => type === "wound");
const isSpent = (actor) =>
  ["dead", "coma", ...(isHunter() ? [] : ["down", "unconscious"])].some((status) => actor.statuses.has(status)) ||
  woundsOf(actor).length > MAX_WOUNDS;
const tokens = () => scene.tokens.contents;
const isOwn = ({ actor }) => actor.isOwner && actor.hasPlayerOwner !== game.user.isGM;
const ownTokens = () => tokens().filter(isOwn);
const squaresBetween = (a, b) => Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y)) / scene.grid.size;
const openCards = () => game.messages.filter(({ system }) => system.status === "open");
/** Without the choice of a counter-attack, whose button opens the menu. */
const buttonsOf = (card, command) =>
  [...document.querySelectorAll(`#chat [data-message-id="${card.id}"] [data-card=${command}]:enabled`)].filter(
    ({ dataset }) => dataset.option !== "act",
  );

function freeSquare(near, distance) {
  const { size } = scene.grid;
  const { width, height } = scene;
  const all = Array.from({ length: (width * height) / size ** 2 }, (_, index) => ({
    x: (index * size) % width,
    y: Math.floor((index * size) / width) * size,
  }));
  const isFree = (spot) => tokens().every((token) => squaresBetween(token._source, spot) >= 1);
  return pick(all.filter((spot) => squaresBetween(spot, near) === distance && isFree(spot)));
}

async function walk(token, target, distance) {
  const spot = squaresBetween(token._source, target._source) !== distance && freeSquare(target._source, distance);
  if (spot) await token.update(spot, { animate: false });
}

/** Half the time it is pressed twice: at once, or when the first press may already have changed the card. */
async function press(button) {
  const card = button.closest(".dh-card");
  const finished = async () => {
    while (card.ariaBusy === "true") await pause(20);
  };
  button.click();
  const doubled = chance(0.5);
  if (doubled && chance(0.5)) await finished();
  if (doubled) button.click();
  await finished();
  return doubled ? "doubled" : "pressed";
}

function attackOf(by, target, kind) {
  const options = ruleset.modifier ? { modifier: pick([0, 1, 2]) * ruleset.modifier } : {};
  const request = { by, at: [target], do: kind, options, override: game.user.isGM && chance(0.7) };
  const near = tokens().filter((token) => token !== by && squaresBetween(token._source, by._source) === 1);
  if (kind === "aim") return { ...request, do: "strike", options: { aim: pick(ZONES), modifier: 16 } };
  if (kind === "steal") return { ...request, do: "disarm", options: { with: "fist", modifier: 10 } };
  if (kind === "strike" && chance(0.3)) return { ...request, at: [target, pick(near) ?? target] };
  return kind === "whirlwind" ? { ...request, at: near } : request;
}

function choreOf(by) {
  if (has(by, "prone")) return "stand";
  if (chance(0.15)) return pick(ruleset.chores);
  if (weaponsAt(by, "hand").length > 0) return isHunter() && chance(0.1) ? "drop" : undefined;
  if (weaponsAt(by, "carried").length > 0) return "draw";
  return tokens().some((token) => weaponsAt(token, "ground").length > 0) ? "pickUp" : undefined;
}

function typeDice(card) {
  const count = card.system.waiting.dice.groups.reduce((sum, group) => sum + group.count, 0);
  const faces = Array.from({ length: count }, (_, place) => [`die${place + 1}`, pick([1, 2, 3, 4])]);
  return chance(0.5) ? api.answer(card, "roll") : api.answer(card, "typed", Object.fromEntries(faces));
}

const declare = async (requests) => ((await api.act(requests)) ? "declared" : "refused");
const foeOf = (by) => pick(tokens().filter((token) => token.disposition !== by.disposition && !has(token, "dead")));

/** Every weapon gets a name of its own, by which the oracle follows it from hand to hand. */
const unique = (item) => (isWeapon(item) ? { ...item, name: `${item.name} ${foundry.utils.randomID(6)}` } : item);

/** A linked actor for a role: one that it has had before, if any is left and fit. */
async function actorFor({ name, owner, data }, besides) {
  const ownership = owner ? { [game.users.getName(owner).id]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER } : {};
  return (
    game.actors.find((one) => one.name === name && one !== besides && !isSpent(one)) ??
    Actor.implementation.create({
      ...data,
      items: data.items.map(unique),
      ownership,
      prototypeToken: { actorLink: true },
    })
  );
}

async function fill(role) {
  const { name, copyOf } = role;
  const actor = copyOf ? game.actors.getName(copyOf) : await actorFor(role);
  const { size } = scene.grid;
  const spot = freeSquare({ x: 6 * size, y: 4 * size }, 2);
  const token = (await actor.getTokenDocument({ name, ...spot })).toObject();
  if (copyOf) token.delta = { items: actor.items.filter(isWeapon).map((item) => unique(item.toObject())) };
  return (await scene.createEmbeddedDocuments("Token", [token]))[0];
}

/** One that is out of the fight, else one that a card waits for, else any. */
function tokenToChange(roles) {
  const kept = tokens().filter(({ name }) => roles.some((role) => role.name === name && role.scene === scene.name));
  const awaited = kept.find(({ uuid }) => openCards().some(({ system }) => system.waiting?.fighter === uuid));
  return kept.find(({ actor }) => isSpent(actor)) ?? awaited ?? pick(kept);
}

const MOVES = {
  async act() {
    const by = pick(ownTokens().filter(isAble));
    const target = by && foeOf(by);
    if (!target || openCards().length >= MAX_OPEN_CARDS) return MOVES.answer();
    const chore = choreOf(by);
    if (chore && chance(0.5)) return declare({ by, do: chore });
    const kind = pick(ruleset.attacks);
    await walk(by, target, FROM_AFAR.includes(kind) ? 3 : 1);
    return declare(attackOf(by, target, kind));
  },

  async gang() {
    const gang = ownTokens().filter(isAble).slice(0, 3);
    const target = gang[0] && foeOf(gang[0]);
    if (!target || openCards().length >= MAX_OPEN_CARDS) return MOVES.answer();
    for (const by of gang) await walk(by, target, 1);
    return declare(
      gang.map((by) => attackOf(by, target, pick(isHunter() ? ["strike", "aim", "steal"] : ruleset.attacks))),
    );
  },

  async answer() {
    const cards = openCards();
    const card = pick(cards.filter((one) => buttonsOf(one, "answer").length > 0));
    if (card?.system.waiting?.dice) return (await typeDice(card)) ? "answered" : "refused";
    if (card) return press(pick(buttonsOf(card, "answer")));
    // After a reload, an old card is no longer in the chat log.
    const options =
      game.user.isGM && cards[0]?.system.waiting.options.filter(({ id, refusal }) => !refusal && id !== "act");
    return options && (await api.answer(cards[0], pick(options).id)) ? "answered" : "idle";
  },

  async takeBack() {
    const command = game.user.isGM && chance(0.7) ? "undo" : "cancel";
    const recent = game.messages.contents.slice(chance(0.5) ? -3 : -15);
    const button = pick(recent.flatMap((card) => buttonsOf(card, command)));
    return button ? press(button) : "idle";
  },

  async care() {
    const [by] = tokens().filter(isAble);
    if (!by || !isHunter()) return "idle";
    const hurt = tokens().filter(({ actor }) => actor.system.hp.value < actor.system.hp.max / 2);
    const patient = pick(hurt.length > 0 ? hurt : tokens());
    if (woundsOf(patient.actor).length > 0 && chance(0.4))
      return declare({ by, at: patient, do: "treat", override: true });
    return declare({ by: patient, at: patient, do: "restore", options: { what: pick(["hp", "hp", "hp", "ac"]) } });
  },

  /** Throws a die of a recent card again, or gives it a face. */
  async amend() {
    const card = pick(game.messages.contents.slice(-6).filter(({ system }) => system.stands));
    const dice = card?.system.record.answers.filter(({ die }) => die) ?? [];
    const chosen = pick(dice);
    if (!chosen) return "idle";
    const nth = dice.filter(({ die }) => die === chosen.die).indexOf(chosen);
    const faces = pick([undefined, undefined, 1, 4]);
    return (await api.amend(card, { die: chosen.die, nth, faces })) ? "amended" : "refused";
  },

  async harm() {
    const fighters = [...new Set([pick(tokens()), pick(tokens())])].filter(Boolean);
    if (fighters.length === 0) return "idle";
    const amount = isHunter() ? pick([3, "2d6"]) : pick([1, "1d2"]);
    return (await api[pick(["harm", "heal"])](fighters, { amount })) ? "harmed" : "refused";
  },

  /** Types a pool's value, or toggles a condition. */
  async edit() {
    const { actor } = pick(game.user.isGM ? tokens() : ownTokens()) ?? {};
    if (!actor) return "idle";
    const { max } = actor.system[ruleset.pool];
    if (chance(0.15)) await actor.toggleStatusEffect(ruleset.condition);
    else await actor.update({ [`system.${ruleset.pool}.value`]: Math.round(pick([0, 0.3, 0.5, 0.8, 1]) * max) });
    return "edited";
  },

  async advance() {
    const combat = combatHere();
    if (!combat || (!game.user.isGM && !combat.combatant?.isOwner)) return "idle";
    if (!combat.started) await (game.user.isGM && combat.startCombat());
    else await (game.user.isGM && chance(0.5) ? combat.nextRound() : combat.nextTurn());
    return "advanced";
  },

  async rewind() {
    const combat = combatHere();
    if (!(combat?.round > 1)) return "idle";
    await (chance(0.3) ? combat.previousRound() : combat.previousTurn());
    return "rewound";
  },

  /** The tracker's button, which also stops it; or a script's call, on either scene. */
  async playOn() {
    const [combat, button] = [combatHere(), document.querySelector("#combat [data-dh-control=playOn]")];
    if (combat && chance(0.3)) return (await api.playOn(combat)) ? "playedOn" : "refused";
    button?.click();
    return button ? "switched" : "idle";
  },

  async undoTurn() {
    const combat = combatHere();
    return combat && (await api.undoTurn(combat)) ? "turnsUndone" : "refused";
  },

  /** A next turn, which may well be impossible by then. */
  async plan() {
    const by = pick(ownTokens().filter(isAble));
    const target = by && foeOf(by);
    if (!target || !combatHere()?.started) return "idle";
    if (chance(0.15)) return (await api.withdrawPlan(by)) ? "withdrawn" : "refused";
    return (await api.plan({ by, at: target, do: ruleset.attacks[0] }, { text: "Have at you!" }))
      ? "planned"
      : "refused";
  },

  /** Gives a character to its orders, or more often takes it back. */
  async handOver() {
    const { actor } = pick(tokens().filter((token) => token.actor.isOwner && token.actor.hasPlayerOwner)) ?? {};
    await actor?.update({ "system.orders.playedBy": chance(0.3) ? "orders" : "person" });
    return actor ? "handedOver" : "idle";
  },

  /** A script's call ends at its next halt, which may be rounds away. */
  async stopPlayingOn() {
    document.querySelector("#combat [data-dh-control=playOn][data-on]")?.click();
    return game.combats.some(({ flags }) => /"mode":"on/.test(flags["daemon-hunter"]?.playOn));
  },

  /** Steps the combat back to its start and begins it again, or ends it and makes another. */
  async restart(roles) {
    const combat = combatHere();
    if (!combat?.started || !keepsCombats()) return "idle";
    if (chance(0.25)) {
      await combat.delete();
      return MOVES.restock(roles);
    }
    await combat.update({ round: 0, turn: null });
    await combat.startCombat();
    return "restarted";
  },

  async replace(roles) {
    await tokenToChange(roles)?.delete();
    return MOVES.restock(roles);
  },

  /** Links an enemy's token to an actor of its own, or gives a linked token another actor. */
  async relink(roles) {
    const token = tokenToChange(roles);
    if (!token) return "idle";
    const actor = await actorFor(
      roles.find(({ name }) => name === token.name),
      token.actor,
    );
    await token.update({ actorId: actor.id, actorLink: true });
    return "relinked";
  },

  /** Safe to repeat, since a reload can interrupt it. */
  async restock(roles) {
    for (scene of game.scenes) {
      if (!combatHere() && keepsCombats()) await Combat.implementation.create({ scene: scene.id });
      const missing = roles.filter((role) => role.scene === scene.name && !scene.tokens.getName(role.name));
      for (const role of missing) await fill(role);
      const combat = keepsCombats() || missing.length > 0 ? combatHere() : undefined;
      const joining = tokens().filter(({ id }) => combat?.combatants.every(({ tokenId }) => tokenId !== id));
      const combatants = joining.map(({ id, actorId }) => ({ tokenId: id, sceneId: scene.id, actorId }));
      if (joining.length > 0) await combat.createEmbeddedDocuments("Combatant", combatants);
      if (keepsCombats() && !combat.started) await combat.startCombat();
    }
    return "restocked";
  },

  /** A request that is always turned down, and so returns once the writer has done everything before it. */
  async catchUp() {
    await api.answer(
      game.messages.contents.findLast(({ system }) => system.status !== "open"),
      "",
    );
    return openCards().length;
  },
};

globalThis.playMove = async (move, roles, randomNumbers, rules) => {
  [draws, ruleset] = [randomNumbers, rules];
  scene = pick(game.scenes.filter((one) => game.user.isGM || one.tokens.some(isOwn))) ?? game.scenes.active;
  try {
    return await MOVES[move](roles);
  } catch (error) {
    // Another user deleted or relinked something while this one was changing it or choosing it.
    if (/does not exist|is not a fighter/i.test(error.message)) return "missed";
    throw error;
  }
};
