/** Buttons added to Foundry's own interface. */
import { t } from "./translate.ts";

export interface Control {
  name: string;
  /** A Font Awesome icon, without `fa-`. */
  icon: string;
  run(click: MouseEvent): unknown;
  /** The name is a tooltip, not written beside the icon. */
  iconOnly?: boolean;
}

function controlButton({ name, icon, run, iconOnly }: Control): HTMLButtonElement {
  const label = t(`Control.${name}`);
  const glyph = Object.assign(document.createElement("i"), { className: `fa-solid fa-${icon}`, ariaHidden: "true" });
  const button = Object.assign(document.createElement("button"), { type: "button" });
  button.dataset.dhControl = name;
  button.append(glyph);
  if (iconOnly) button.ariaLabel = button.dataset.tooltipText = label;
  else button.append(` ${label}`);
  button.addEventListener("click", (click) => void run(click));
  return button;
}

export function addHudControls(hud: HTMLElement, column: string, controls: Control[]): void {
  for (const control of controls) {
    const button = controlButton({ ...control, iconOnly: true });
    button.className = "control-icon";
    hud.querySelector(column)?.append(button);
  }
}

/** Foundry redraws only parts of an application, so the bar of an earlier drawing may still be there. */
export function putControlBar(root: HTMLElement, anchor: string, controls: Control[]): void {
  root.querySelector(".dh-controls")?.remove();
  if (controls.length === 0) return;
  const bar = Object.assign(document.createElement("div"), { className: "dh-controls" });
  bar.append(...controls.map(controlButton));
  (root.querySelector(anchor) ?? root).append(bar);
}
