// Changes a card's dice as the GM does, and reads what the card then holds.
import { readable } from "./stored-cards.js";

export const editor = (page) => page.locator(".dh-die-editor");

/** Through the API. @returns whether it was done. */
export async function amend(fight, id, change, page = fight.gm) {
  const done = await page.evaluate((given) => game.system.api.amend(...given), [id, change]);
  await fight.table.settle();
  return done;
}

export async function answerWith(fight, page, id, option, fields) {
  const done = await page.evaluate((given) => game.system.api.answer(...given), [id, option, fields]);
  await fight.table.settle();
  return done;
}

/** The record's dice and choices, in order: `attack 12`, `parry`… */
export function recorded(fight, id) {
  const { answers } = readable(fight.cards().find(({ _id }) => _id === id)).system.record;
  return answers.flatMap(({ die, faces, option }) => (die ? `${die} ${faces}` : (option ?? [])));
}

/** The message's Rolls, as modules read them. */
export function rollsOf(fight, id) {
  return fight.gm.evaluate((card) => {
    const read = ({ options, dice, total }) => `${options.die} ${dice.flatMap(({ values }) => values)} = ${total}`;
    return game.messages.get(card).rolls.map(read);
  }, id);
}

export const marksOn = (fight, page, id) => fight.card(page, id).locator(".dh-mark").allTextContents();

export async function lastNotice({ table }, page) {
  return (await table.notices(page)).at(-1)?.message;
}
