import { templatePath } from "../../paths.ts";
import { declare, passRound } from "../../table/requests.ts";
import { combatOf, fighterIdOf } from "../../table/fighters.ts";
import { isPausedForUser } from "../follow.ts";
import { FollowingWindow } from "../following-window.ts";
import { callIntervention } from "../interventions/calls.ts";
import { once } from "../once.ts";
import { restore } from "./condition.ts";
import { party, patients } from "./patients.ts";

function patientAt(element: HTMLElement) {
  return game.actors.get(element.closest<HTMLElement>("[data-actor-id]")?.dataset.actorId ?? "");
}

function partyIds(): string[] {
  return party().map(({ actor }) => fighterIdOf(actor));
}

async function treat(button: HTMLElement): Promise<void> {
  const { effect = "", place = "" } = button.dataset;
  const [carerId = "", means] = button.parentElement?.querySelector("select")?.value.split(":") ?? [];
  const [carer, patient] = [game.actors.get(carerId), patientAt(button)];
  if (!carer || !patient) return;
  const options = { effect, place, spell: means === "spell" };
  await declare([{ by: fighterIdOf(carer), do: "treat", at: [fighterIdOf(patient)], options }]);
}

class CareList extends FollowingWindow {
  static override DEFAULT_OPTIONS = {
    id: "daemon-hunter-care",
    classes: ["daemon-hunter", "dh-sheet", "dh-care"],
    position: { width: 760, height: 640 },
    window: { title: "DH.Care.title", icon: "fa-solid fa-kit-medical", resizable: true },
    actions: {
      treat: once(treat),
      restore: once((button) => {
        const patient = patientAt(button);
        return patient && restore(patient, button.dataset.what ?? "");
      }),
      rest: once(() => callIntervention({ do: "rest" })),
      passRound: once(() => passRound(partyIds())),
    },
  };

  static override PARTS = {
    list: { template: templatePath("care/list"), templates: [templatePath("body")], scrollable: [".dh-page"] },
  };

  private readonly picked = new Map<string, string>();

  protected override context(): object {
    const rows = patients(party(), this.picked);
    // A choice goes with its ailment, or a spell would be the default for the next wound of that kind.
    const keys = rows.flatMap(({ ailments }) => ailments.map(({ key }) => key));
    for (const key of this.picked.keys()) if (!keys.includes(key)) this.picked.delete(key);
    return {
      id: this.id,
      patients: rows,
      bleeding: rows
        .filter(({ ailments }) => ailments.some(({ bleeds }) => bleeds))
        .map(({ name }) => name)
        .join(", "),
      gm: game.user.isGM,
      fighting: combatOf(partyIds()) !== undefined,
      paused: isPausedForUser(),
    };
  }

  protected override async _onRender(context: object, options: object): Promise<void> {
    await super._onRender(context, options);
    for (const select of this.element.querySelectorAll<HTMLSelectElement>("select[data-ailment]")) {
      select.addEventListener("change", () => {
        this.picked.set(select.dataset.ailment ?? "", select.value);
        void this.render();
      });
    }
  }

  protected override _onClose(options: never): void {
    super._onClose(options);
    this.picked.clear();
  }
}

let list: CareList | undefined;

export async function openCareList(): Promise<void> {
  await (list ??= new CareList()).render({ force: true });
}
