/** A fighter may stand over one who has fallen, and must then be the one that the mouse finds. */
import { isFallen } from "../../documents/fighter-actor.ts";
import { assertWriter } from "../writer/lease.ts";
import { bodyOf, overlapOf, tokensAround } from "./geometry.ts";

export function bodiesOver(token: TokenDocument): TokenDocument[] {
  if (!token.parent || isFallen(token.actor)) return [];
  const body = bodyOf(token);
  const covers = (other: TokenDocument) => other.sort >= token.sort && overlapOf(body, bodyOf(other)) > 0;
  return tokensAround(body, 0).filter((other) => covers(other) && isFallen(other.actor));
}

export async function sinkBodiesUnder(token: TokenDocument): Promise<void> {
  for (const body of bodiesOver(token)) {
    assertWriter();
    await body.update({ sort: token.sort - 1 });
  }
}
