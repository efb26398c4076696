/** A question may grant a turn within another's action, such as a counter-attack. Its answer is then a declaration. */
import { type Action, type Declaration, firm, repeated } from "./action.ts";
import type { FieldValues } from "./field.ts";
import type { Fight, Game } from "./fight.ts";
import { msg } from "./message.ts";
import type { Play } from "./play.ts";
import type { GrantedTurn } from "./question.ts";

export function fieldsOf({ do: action, at, options, override }: Declaration): FieldValues {
  return { ...options, do: action, blows: at.length, ...(override && { override }) };
}

/** By default it is the first of the actions allowed, with all the blows that are left. */
export function declarationIn<G extends Game>(
  fight: Fight<G>,
  by: string,
  { target }: GrantedTurn,
  allowed: readonly Action<G>[],
  { do: id = allowed[0]?.id, blows: wanted, override, ...options }: FieldValues,
): Declaration {
  const action = allowed.find((one) => one.id === id);
  const once: Declaration = { by, do: String(id), at: [target], options };
  const { repeats, blows = 1 } = action?.targets(fight, once) ?? {};
  const at = repeats ? repeated(target, Math.max(Math.trunc(Number(wanted ?? blows)) || 1, 1)) : once.at;
  return { ...once, at, ...(override === true && { override: true }) };
}

/**
 * The table has already turned down what is refused, but a case or a changed die can still bring one here.
 * @returns whether it may be played. If so, its first row will be marked when the GM has waived a refusal.
 */
export function admit<G extends Game>(play: Play<G>, action: Action<G> | undefined, declaration: Declaration): boolean {
  const unknown = firm(msg("Refusal.unknownAction", { action: declaration.do }));
  const refusal = action ? action.refusal(play.fight, declaration) : unknown;
  const stands = refusal && (refusal.firm || !declaration.override);
  if (stands) play.note(refusal.reason);
  else play.marks = refusal ? [msg("Mark.override")] : [];
  return !stands;
}
