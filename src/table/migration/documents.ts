/** The models have migrated each document as it loaded. This writes them back, so that it is done once. */
import { updatePaths } from "../../compat.ts";
import { EffectModel } from "../../data/effect.ts";
import { FighterModel } from "../../data/fighter.ts";
import { MIGRATING, type Source } from "../../data/format.ts";
import { ItemModel } from "../../data/item.ts";
import { isNewerSource } from "../../data/version.ts";
import { contentOf, isCard, playableCards } from "../../documents/chat-message.ts";
import { isFighter } from "../../documents/fighter-actor.ts";
import { msg } from "../../rules/engine/message.ts";
import { notifier } from "../notifier.ts";
import { signed } from "../writer/signature.ts";

type Typed = Actor | Item | ActiveEffect | ChatMessage;
type Stored = Typed | TokenDocument.Implementation;

/** What an unlinked token overrides of its actor. */
interface Delta {
  system?: Source;
  items?: { _id: string }[];
  effects?: { _id: string }[];
}

/** In the order of their UUIDs, which puts an actor before its tokens and lets one UUID mark how far it has gone. */
export function documentsToStore(): Stored[] {
  const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.contents);
  return [
    ...(game.actors.contents as Actor[]).flatMap(withContents),
    ...(game.items.contents as Item[]).flatMap(withContents),
    ...tokens.flatMap(overriddenBy),
    ...playableCards(),
  ].sort((a, b) => (a.uuid < b.uuid ? -1 : 1));
}

function withContents(document: Actor | Item | ActiveEffect): Typed[] {
  if (isNewerSource(document._source.system)) return [];
  const items = document instanceof Actor ? document.items.contents : [];
  const effects = document instanceof ActiveEffect ? [] : document.effects.contents;
  const isOurs = [FighterModel, ItemModel, EffectModel].some((model) => document.system instanceof model);
  return [...(isOurs ? [document] : []), ...[...items, ...effects].flatMap(withContents)];
}

/** What a token merely inherits is left alone: writing it would cut it off from the actor. */
function overriddenBy(token: TokenDocument): Stored[] {
  const { actor } = token;
  if (token.actorLink || !isFighter(actor) || isNewerSource(actor._source.system)) return [];
  const { items = [], effects = [] } = deltaOf(token);
  const own = [
    ...items.flatMap(({ _id }) => actor.items.get(_id) ?? []),
    ...effects.flatMap(({ _id }) => actor.effects.get(_id) ?? []),
  ];
  return [token, ...own.flatMap(withContents)];
}

function deltaOf(token: TokenDocument): Delta {
  return (token.toObject().delta ?? {}) as Delta;
}

export async function store(documents: Stored[], from: number): Promise<void> {
  const groups = new Map<string, Typed[]>();
  for (const document of documents) {
    if (document instanceof TokenDocument) await storeOverrides(document, from);
    else {
      const key = `${document.parent?.uuid}/${document.documentName}`;
      groups.set(key, [...(groups.get(key) ?? []), document]);
    }
  }
  for (const siblings of groups.values()) await storeSiblings(siblings);
}

/** The system's data is replaced and not merged, so that the fields of the older format go. */
async function storeSiblings(documents: Typed[]): Promise<void> {
  const present = documents.filter(exists);
  const [first] = present;
  if (!first) return;
  const updates = present.map((document) => ({
    _id: document.id,
    system: document.toObject().system,
    ...(document instanceof ChatMessage && isCard(document) && { content: contentOf(document.system) }),
  }));
  const options = { ...MIGRATING, parent: first.parent, diff: false, recursive: false, render: false, noHook: true };
  const documentClass = CONFIG[first.documentName].documentClass as unknown as {
    updateDocuments(updates: object[], options: object): Promise<Typed[]>;
  };
  const stored = await documentClass.updateDocuments(updates, { ...options, ...signed() });
  // One that Foundry turns down is still migrated at each loading, so it does not hold up the world.
  for (const { id, uuid } of present.filter(exists)) {
    if (!stored.some((other) => other.id === id)) notifier.tell(msg("Migration.refused", { uuid }));
  }
}

/** A delta has no stamp of its own, so that no model has migrated it. */
async function storeOverrides(token: TokenDocument, from: number): Promise<void> {
  const { actor } = token;
  const { system = {} } = deltaOf(token);
  if (!exists(token) || !isFighter(actor)) return;
  const model = actor.system.constructor as typeof FighterModel;
  const before = { ...system, format: from };
  const changes = foundry.utils.diffObject(before, model.migrateData(foundry.utils.deepClone(before)) as Source);
  Reflect.deleteProperty(changes, "format");
  if (foundry.utils.isEmpty(changes)) return;
  await updatePaths(
    actor,
    { system: changes },
    { ...MIGRATING, ...signed(), diff: false, render: false, noHook: true },
  );
}

/** Users go on playing, and deleting, while the migration runs. */
function exists({ uuid }: Stored): boolean {
  return Boolean(foundry.utils.fromUuidSync(uuid as never));
}
