/** Format 2 brought section 10. A world that has been played keeps Fire until its GM chooses otherwise. */
import { CharacterModel } from "../../data/daemon-hunter/hunter.ts";
import { SkillModel } from "../../data/daemon-hunter/skill.ts";
import { isNewerSource } from "../../data/version.ts";
import { profile } from "../../rules/daemon-hunter/profile.ts";
import { activeProfile, changeRulesetSetting, rulesetSettings } from "../../settings.ts";
import { notifier } from "../notifier.ts";
import { signed } from "../writer/signature.ts";

/** A character's sheet lists every skill. */
export async function addFirearmsSkill(): Promise<void> {
  for (const actor of game.actors.contents as Actor[]) {
    if (!(actor.system instanceof CharacterModel) || isNewerSource(actor._source.system)) continue;
    const missing = SkillModel.missingFrom(actor.items).filter(({ system }) => system.key === "firearms");
    if (missing.length > 0) await actor.createEmbeddedDocuments("Item", missing as Item.CreateData[], signed());
  }
}

export async function keepFire(): Promise<void> {
  if (rulesetSettings(profile).shooting === "fire") return;
  await changeRulesetSetting(profile, "shooting", "fire", signed());
  if (activeProfile() === profile) notifier.announce("Migration.keepsFire");
}
