/** The window that greets the GM of a new world. */
import { writingGM } from "../../compat.ts";
import { iconPath, templatePath } from "../../paths.ts";
import { causeOf } from "../../rules/engine/errors.ts";
import { activeProfile, changeSetting, setting } from "../../settings.ts";
import { type Parts, PartsApplication } from "../application.ts";
import { openRule } from "../rulebook.ts";
import { notify, t } from "../translate.ts";
import { createDemoFight } from "./demo.ts";

const STEPS = {
  drop: iconPath("grab"),
  defend: iconPath("sword-clash"),
  read: iconPath("scroll-unfurled"),
  playOn: iconPath("robot-golem"),
};

class WelcomeWindow extends PartsApplication {
  static override DEFAULT_OPTIONS = {
    id: "daemon-hunter-welcome",
    classes: ["daemon-hunter", "dh-welcome"],
    window: { title: "DH.Welcome.title" },
    position: { width: 480 },
    actions: {
      demo(this: WelcomeWindow) {
        return this.#startDemo();
      },
      quickStart: () => openRule(activeProfile().id),
    },
  };

  static override PARTS: Parts = { welcome: { template: templatePath("welcome") } };

  #busy = false;
  #failure = "";

  protected override _prepareContext() {
    return Promise.resolve({
      ruleset: t(`${activeProfile().words}.name`),
      emblem: iconPath("daemon-skull"),
      steps: Object.entries(STEPS).map(([id, icon]) => ({
        icon,
        title: t(`Welcome.Step.${id}.title`),
        text: t(`Welcome.Step.${id}.text`),
      })),
      busy: this.#busy,
      failure: this.#failure,
    });
  }

  async #startDemo(): Promise<void> {
    if (this.#busy) return;
    [this.#busy, this.#failure] = [true, ""];
    await this.render();
    try {
      await createDemoFight();
      notify("info", t("Demo.ready"));
      await this.close();
    } catch (error) {
      [this.#busy, this.#failure] = [false, causeOf(error)];
      await this.render();
    }
  }
}

export async function offerWelcome(): Promise<void> {
  if (writingGM() !== game.user || setting("welcomed")) return;
  await new WelcomeWindow().render({ force: true });
  await changeSetting("welcomed", true);
}
