import { templatePath } from "../../paths.ts";

const SHARED = "banner control effects figure gear group harm manoeuvres orders portrait rich-text tool totals".split(
  " ",
);
const HUNTER = ["characteristics", "manoeuvres", "post", "restore", "skill", "stacks", "traits"];

/** Loaded with each sheet, and included by their full paths. */
export const PARTIALS = SHARED.map((name) => templatePath(`sheets/parts/${name}`));
export const ITEM_PARTIALS = [...PARTIALS, templatePath("sheets/parts/item-effects")];
export const HUNTER_PARTIALS = [
  ...PARTIALS,
  ...HUNTER.map((name) => templatePath(`sheets/hunter/${name}`)),
  templatePath("body"),
];
