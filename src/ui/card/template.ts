import { templatePath } from "../../paths.ts";

const PARTIALS = ["strip", "die", "fields", "faces", "kept"];

/** A template of `templates/card/`, ready to be drawn with no further wait. */
export async function cardTemplate(name: string): Promise<(context: object) => string> {
  const { getTemplate, loadTemplates } = foundry.applications.handlebars;
  const [template] = await Promise.all([
    getTemplate(templatePath(`card/${name}`)),
    loadTemplates(PARTIALS.map((partial) => templatePath(`card/${partial}`))),
  ]);
  return template;
}
