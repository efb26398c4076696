/** `game.system.api`, for macros and modules. docs/api.md describes it; what is here keeps working in later releases. */
import { type Card, findCard } from "./documents/chat-message.ts";
import { loadRuleset } from "./rules/catalogue.ts";
import type { Declaration } from "./rules/engine/action.ts";
import type { FieldValues } from "./rules/engine/field.ts";
import type { Odds } from "./rules/engine/odds.ts";
import { actionOf, refusalOf } from "./rules/engine/task.ts";
import { activeProfile } from "./settings.ts";
import type { PlanOptions } from "./table/post/write-plan.ts";
import { amend, answer, openAction, passRound, takeBack } from "./table/requests.ts";
import { fighterIdOf, locate } from "./table/fighters.ts";
import { lootCalls, lootWindow } from "./ui/loot/entries.ts";
import type { TableType } from "./ui/import/folders.ts";
import { fightFor } from "./ui/menu/draft.ts";
import { groupAttack, openMenu, selectedTokens } from "./ui/menu/open.ts";
import { openRule } from "./ui/rulebook.ts";
import type { PlayOnResult } from "./ui/tracker/play-on.ts";
import { notify, t } from "./ui/translate.ts";

/** A token, its document, an actor, or the UUID of one. */
type FighterLike = Token | TokenDocument | Actor | string;

type Fighters = FighterLike | FighterLike[] | Set<FighterLike>;
type GmOptions = { opponent?: FighterLike } & Record<string, unknown>;

interface ActionRequest {
  by: FighterLike;
  do: string;
  at?: FighterLike | FighterLike[];
  options?: Declaration["options"];
  override?: boolean;
}

type Planned = ActionRequest | { by: FighterLike; do?: undefined };

const planning = () => import("./table/post/write-plan.ts");

function idOf(fighter: FighterLike): string {
  const given: unknown =
    typeof fighter === "string" && /^(Actor|Scene)\./.test(fighter)
      ? foundry.utils.fromUuidSync(fighter as never)
      : fighter;
  const document = given instanceof Actor || given instanceof TokenDocument ? given : (given as Token | null)?.document;
  const id = document instanceof Actor ? fighterIdOf(document) : document?.uuid;
  if (!id || !locate(id)) throw new Error(t("Api.notAFighter", { given: String(fighter) }));
  return id;
}

function actorOf(fighter: FighterLike): Actor.Implementation {
  return (fighter instanceof Actor ? fighter : locate(idOf(fighter))?.actor) as Actor.Implementation;
}

function declarationOf({ by, do: action, at = [], options = {}, override }: ActionRequest): Declaration {
  return { by: idOf(by), do: action, at: [at].flat().map(idOf), options, ...(override && { override }) };
}

function cardOf(given: ChatMessage | string): Card {
  const id = typeof given === "string" ? given : String(given.id);
  const card = findCard(id);
  if (!card) throw new Error(t("Api.notACard", { given: id }));
  return card;
}

function forGm(): boolean {
  if (!game.user.isGM) notify("warn", t("Table.gmOnly"));
  return game.user.isGM;
}

/** @param options `opponent` is a fighter; the ruleset checks the others. */
async function intervene(id: string, fighters: Fighters | undefined, options?: GmOptions): Promise<Card | null> {
  const { opponent, ...others } = options ?? {};
  const call = {
    do: id,
    fighters: idsOf(fighters),
    opponent: opponent && idOf(opponent),
    options: others,
  };
  return forGm() ? (await import("./ui/interventions/calls.ts")).callIntervention(call) : null;
}

/** @param fields their `fighter` says for whom, and is by default the user's own. */
async function answerAmong(card: Card, option: string, fields?: FieldValues): Promise<boolean> {
  const [{ waiting }, meant] = [card.system, fields?.fighter ? idOf(fields.fighter as FighterLike) : undefined];
  const { whoAnswers } = await import("./ui/card/shared-question.ts");
  return answer(card, option, undefined, { ...fields, fighter: waiting ? whoAnswers(waiting, meant) : "" });
}

/** A user's targets are a Set. */
function listOf(fighters: Fighters): FighterLike[] {
  return fighters instanceof Set || Array.isArray(fighters) ? [...fighters] : [fighters];
}

function idsOf(fighters: Fighters | undefined): string[] | undefined {
  return fighters === undefined ? undefined : listOf(fighters).map(idOf);
}

export const api = {
  /** @returns the card, or null when the action is refused. Several requests share one card. */
  async act(requests: ActionRequest | ActionRequest[]): Promise<Card | null> {
    const id = await openAction([requests].flat().map(declarationOf));
    return (id && findCard(id)) || null;
  },
  /** @param fields the values of the question's fields, such as `modifier`. */
  answer(given: ChatMessage | string, option: string, fields?: FieldValues): Promise<boolean> {
    const card = cardOf(given);
    return card.system.waiting?.among ? answerAmong(card, option, fields) : answer(card, option, undefined, fields);
  },
  /** @param change `faces` is a number for every die of the roll, or a list; without it, the roll is made again. */
  amend: (card: ChatMessage | string, change: { die: string; nth?: number; faces?: number | number[] }) =>
    amend(cardOf(card), change?.die, change?.nth ?? 0, change?.faces),
  cancel: (card: ChatMessage | string) => takeBack(cardOf(card), "cancel"),
  undo: (card: ChatMessage | string) => takeBack(cardOf(card), "undo"),

  /** These four give their card, or null when they are refused. With a `height`, the harm is a fall. */
  harm: (fighters: Fighters = [], options?: GmOptions) =>
    intervene(options?.height === undefined ? "harm" : "fall", fighters, options),
  heal: (fighters: Fighters = [], options?: GmOptions) => intervene("heal", fighters, options),
  requestCheck: (fighters: Fighters = [], options?: GmOptions) => intervene("check", fighters, options),
  rest: (fighters?: Fighters) => intervene("rest", fighters),

  /** By default, the fallen enemies of the scene. */
  openLoot: async (fighters?: Fighters) => (await lootCalls()).openLoot(idsOf(fighters)),
  closeLoot: async (fighters?: Fighters) => (await lootCalls()).closeLoot(idsOf(fighters)),
  /** @param request `what` is an item, its id or `"money"`; by default everything. @returns the card, or null. */
  async loot({ by, from, what, count }: { by: FighterLike; from: FighterLike; what?: Item | string; count?: number }) {
    const taking = { by: idOf(by), from: idOf(from), what: what instanceof Item ? String(what.id) : what, count };
    return (await lootCalls()).takeLoot(taking);
  },
  lootWindow: async () => (await lootWindow()).showLoot(),

  /** @returns null when the action is refused or has no odds. */
  async odds(request: ActionRequest, defence?: string): Promise<Odds | null> {
    const declaration = declarationOf(request);
    const ruleset = await loadRuleset(activeProfile().id);
    const fight = fightFor(ruleset, declaration);
    if (refusalOf(ruleset, fight, declaration)) return null;
    return actionOf(ruleset, declaration.do)?.odds?.(fight, declaration, defence) ?? null;
  },

  async openMenu(
    request: {
      actor?: FighterLike;
      targets?: FighterLike[];
      action?: string;
      options?: Declaration["options"];
      plan?: boolean;
    } = {},
  ) {
    const fighter = request.actor ? locate(idOf(request.actor)) : undefined;
    await openMenu({
      ...request,
      actor: fighter?.actor,
      token: fighter?.token ?? undefined,
      targets: request.targets?.map(idOf),
    });
  },
  groupAttack: (attackers?: FighterLike[], target?: FighterLike) =>
    groupAttack(attackers?.map(idOf), target && idOf(target)),

  /** By default for the selected tokens, or else for every token of the scene. */
  passRound(fighters?: FighterLike[]): Promise<boolean> {
    const tokens = selectedTokens().length > 0 ? selectedTokens() : (canvas.scene?.tokens.contents ?? []);
    return passRound(fighters?.map(idOf) ?? tokens.map(({ uuid }) => uuid));
  },

  /** The fighter's next turn. A request with no `do` only speaks. @returns whether it is kept. */
  async plan(requests: Planned | Planned[], options?: PlanOptions): Promise<boolean> {
    const listed = [requests].flat();
    const declarations = listed.flatMap((request) => (request.do === undefined ? [] : declarationOf(request)));
    return (await planning()).writePlan(idOf(listed[0]?.by ?? ""), declarations, options ?? {});
  },
  withdrawPlan: async (fighter: FighterLike) => (await planning()).withdrawPlan(idOf(fighter)),

  /** Plays until a person must decide. @returns why it stopped, or null when it is refused. */
  async playOn(combat: Combat | string | null | undefined = game.combat): Promise<PlayOnResult | null> {
    return forGm() ? (await import("./ui/tracker/play-on.ts")).playOnByScript(combat) : null;
  },
  async undoTurn(combat: Combat | string | null | undefined = game.combat): Promise<boolean> {
    return forGm() && (await import("./ui/tracker/play-on.ts")).undoTurnByScript(combat);
  },

  asBBCode: async (card: ChatMessage | string) => (await import("./ui/card/forum.ts")).cardAsBBCode(cardOf(card)),
  asCase: async (card: ChatMessage | string) => (await import("./ui/card/forum.ts")).cardAsCase(cardOf(card)),
  async copyFight(): Promise<void> {
    const { copy, fightAsBBCode } = await import("./ui/card/forum.ts");
    await copy(await fightAsBBCode());
  },
  /** @returns the post, or "" when there is no such round. With no combat under way, it is of the last that ended. */
  async copyRound(
    combat: Combat | null | undefined = game.combat,
    { round }: { round?: number } = {},
  ): Promise<string> {
    return (await import("./ui/round-post/post.ts")).copyRound(combat, round);
  },

  /** @param input a text or a file to preview. Without `actor`, it is the GM's import. */
  async openImport(input?: string | File, actor?: FighterLike): Promise<void> {
    await (await import("./ui/import/window.ts")).openImport({ input, sheet: actor ? actorOf(actor) : undefined });
  },
  asCsv: async (folder?: Folder, type?: TableType) => (await import("./ui/import/export.ts")).folderAsCsv(folder, type),
  asPost: async (actor: FighterLike) => (await import("./ui/import/export.ts")).actorAsPost(actorOf(actor)),

  openRule: (rule?: string) => openRule(activeProfile().id, rule),
  async careList(): Promise<void> {
    await (await import("./ui/care/care-list.ts")).openCareList();
  },
  async rehearse(combat: Combat | null | undefined = game.combat, { seed }: { seed?: number } = {}): Promise<void> {
    if (!combat) notify("warn", t("Table.combatGone"));
    else if (forGm()) await (await import("./ui/rehearsal/rehearsal-window.ts")).openRehearsal(combat, seed);
  },
  async demoFight(): Promise<void> {
    if (forGm()) await (await import("./ui/welcome/demo.ts")).createDemoFight();
  },
  async checkInstallation(): Promise<void> {
    if (forGm()) await (await import("./ui/check/check-window.ts")).openCheck();
  },
};
