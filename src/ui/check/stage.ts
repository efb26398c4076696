/** The check's temporary documents. All are marked, so that those of an interrupted run are found later. */
import { sceneBackground } from "../../compat.ts";
import type { Card } from "../../documents/chat-message.ts";
import type { Fighting } from "../../documents/fighter-actor.ts";
import { SYSTEM_ID } from "../../paths.ts";
import { activeProfile } from "../../settings.ts";
import { packDocuments } from "../packs.ts";
import { t } from "../translate.ts";
import { isMarked } from "./mark.ts";
import { expectSame, needed, present, probe, type Probe } from "./probe.ts";

export const SQUARE = 100;
export const MARK: object = { flags: { [SYSTEM_ID]: { check: true } } };

/** Filled in as the probes go. */
export interface Stage {
  scene?: Scene.Stored;
  actors?: Fighting[];
  /** The twin is a second unlinked token of the same actor, which nothing must touch. */
  tokens?: Record<"linked" | "unlinked" | "twin", TokenDocument.Stored>;
}

export function actorOn(stage: Stage, role: "linked" | "unlinked" | "twin"): Fighting {
  return needed(needed(stage.tokens)[role].actor) as Fighting;
}

export async function createActor(data: object): Promise<Fighting> {
  const marked: object = foundry.utils.mergeObject({ name: t("Check.temporary"), ...data }, MARK, { inplace: false });
  return present("Actor.create()", await Actor.implementation.create(marked as Actor.CreateData));
}

/** The table makes the cards, so they are known by their fighters' scene instead. */
export function isCheckCard(card: Card): boolean {
  return game.scenes.some(
    (scene) => isMarked(scene) && card.system.cast.some(({ id }) => id.startsWith(`Scene.${scene.id}.`)),
  );
}

export function stageProbes(stage: Stage): Probe[] {
  return [
    probe("Scene.create, Scene#grid, Scene#dimensions, Scene#walls", async () => {
      const name = t("Check.temporary");
      const data: object = {
        name,
        active: false,
        navigation: false,
        width: 20 * SQUARE,
        height: 10 * SQUARE,
        padding: 0,
        grid: { type: CONST.GRID_TYPES.SQUARE, size: SQUARE, distance: 1.5, units: "m" },
        walls: [{ c: [0, 2 * SQUARE, 20 * SQUARE, 2 * SQUARE] }],
        ...sceneBackground({ name, src: null, color: "#000000" }),
        ...MARK,
      };
      const scene = (stage.scene = present("Scene.create()", await Scene.create(data as Scene.CreateData)));
      const found = [scene.active, scene.grid.size, scene.dimensions.sceneWidth, scene.walls.size];
      expectSame("[active, grid.size, dimensions.sceneWidth, walls.size]", found, [false, SQUARE, 20 * SQUARE, 1]);
    }),

    probe("WorldCollection#fromCompendium, Actor.create", async () => {
      const { id, actorTypes } = activeProfile();
      const ready = await packDocuments<Fighting>(id, "actors");
      const source = needed(ready.find(({ type }) => type === actorTypes.character));
      const copy = (actorLink: boolean) => {
        const disposition = CONST.TOKEN_DISPOSITIONS[actorLink ? "FRIENDLY" : "HOSTILE"];
        const name = t("Check.temporary");
        const changes = { name, folder: null, prototypeToken: { name, actorLink, disposition } };
        return createActor(foundry.utils.mergeObject(game.actors.fromCompendium(source) as object, changes));
      };
      stage.actors = [await copy(true), await copy(false)];
      expectSame("actor.items.size", stage.actors[0]?.items.size, source.items.size);
    }),

    probe("Actor#getTokenDocument, Scene#createEmbeddedDocuments, TokenDocument#actor", async () => {
      const [scene, [character, enemy]] = [needed(stage.scene), needed(stage.actors)];
      const place = async (actor: Fighting | undefined, column: number, row: number) => {
        const draft = await needed(actor).getTokenDocument({ x: column * SQUARE, y: row * SQUARE }, { parent: scene });
        const created = await scene.createEmbeddedDocuments("Token", [draft.toObject()]);
        return present("createEmbeddedDocuments()[0]", created?.[0]);
      };
      const [linked, unlinked, twin] = [
        await place(character, 5, 5),
        await place(enemy, 6, 5),
        await place(enemy, 18, 8),
      ];
      const found = [linked.actor === character, unlinked.actor?.isToken, unlinked.actor === twin.actor];
      expectSame("[linked.actor === actor, unlinked.actor.isToken, unlinked.actor === twin.actor]", found, [
        true,
        true,
        false,
      ]);
      stage.tokens = { linked, unlinked, twin };
    }),
  ];
}
