/** A declaration while it is being chosen, in the menu or by a macro. */
import type { Action, Declaration } from "./action.ts";
import { accepts, type Field } from "./field.ts";
import type { Fight } from "./fight.ts";

/** A shortcut declares at most this many for one fighter, such as standing up and two attacks. */
export const MAX_ACTIONS = 3;

/** An aim lapses when the weapon changes to one that can cause no wound there. */
function suits(field: Field, value: unknown): boolean {
  const isPointless =
    field.kind === "body" && field.zones.some(({ id, wounds }) => id === value && wounds.length === 0);
  return accepts(field, value) && !isPointless;
}

/** The draft as a declaration of this action: the targets and options that it can take, and defaults for the rest. */
export function fitTo(action: Action, fight: Fight, draft: Declaration): Declaration {
  const fitted: Declaration = { ...draft, do: action.id, at: draft.at, options: {} };
  let fields = action.fields(fight, fitted);
  for (let index = 0, field; (field = fields[index]); index++) {
    const drafted = draft.options[field.id];
    const value = drafted !== undefined && suits(field, drafted) ? drafted : field.value;
    fitted.options[field.id] = value;
    // A field can depend on those before it, as the zones do on the weapon.
    if (value !== field.value) fields = action.fields(fight, fitted);
  }
  const { min, max, repeats } = action.targets(fight, fitted);
  // Too many blows or targets are kept, to be refused with the reason, when the action takes several at all.
  if (!repeats) fitted.at = [...new Set(draft.at)].slice(0, max > 1 ? undefined : Math.max(min, max));
  return fitted;
}
