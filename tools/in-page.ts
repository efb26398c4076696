/**
 * Functions for `page.evaluate`. Only their text reaches the page, so they use nothing but their argument and Foundry's
 * globals, and name no inner function: the TypeScript loader would wrap it in a helper that the page lacks.
 */

interface Application {
  render(options: { force: true }): Promise<unknown>;
  setPosition(position: object): void;
}

interface Token {
  id: string;
  uuid: string;
  name: string;
  x: number;
  y: number;
  actorLink: boolean;
  actor: { sheet: Application; update(changes: object): Promise<unknown> };
}

declare const canvas: { scene: { tokens: { contents: Token[] } } };
declare const foundry: { applications: { instances: Map<string, Application> } };
declare const game: {
  messages: {
    contents: { delete(): Promise<unknown> }[];
    get(id: string): { system: { waiting: { options: { id: string; refusal?: object }[] } | null } };
  };
  system: {
    api: {
      demoFight(): Promise<void>;
      openImport(text: string): Promise<void>;
      act(request: object): Promise<unknown>;
      answer(card: string, option: string): Promise<boolean>;
    };
  };
};

export function demoFight(): Promise<void> {
  return game.system.api.demoFight();
}

export async function act(request: object): Promise<void> {
  await game.system.api.act(request);
}

/** Gives the first option that is open. @returns false once the card asks nothing more. */
export async function answerFirst(card: string): Promise<boolean> {
  const option = game.messages.get(card).system.waiting?.options.find(({ refusal }) => !refusal);
  return option !== undefined && (await game.system.api.answer(card, option.id));
}

export function tokens(): Omit<Token, "actor">[] {
  return canvas.scene.tokens.contents.map(({ id, uuid, name, x, y, actorLink }) => ({
    id,
    uuid,
    name,
    x,
    y,
    actorLink,
  }));
}

export async function updateActors({ names, changes }: { names: string[]; changes: object }): Promise<void> {
  for (const { name, actor } of canvas.scene.tokens.contents) if (names.includes(name)) await actor.update(changes);
}

export async function deleteMessages({ last }: { last: number }): Promise<void> {
  for (const message of game.messages.contents.slice(-last)) await message.delete();
}

export async function openSheet({ token, position }: { token: string; position: object }): Promise<void> {
  const sheet = canvas.scene.tokens.contents.find(({ id }) => id === token)?.actor.sheet;
  await sheet?.render({ force: true });
  sheet?.setPosition(position);
}

export async function openImport({ text, position }: { text: string; position: object }): Promise<void> {
  await game.system.api.openImport(text);
  [...foundry.applications.instances.values()].at(-1)?.setPosition(position);
}
