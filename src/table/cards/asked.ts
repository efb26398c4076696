/** Who may answer a card. Every client needs this at start, and none of the writer's code. */
import type { Waiting } from "../../data/card.ts";
import { mayControl } from "../fighters.ts";

type Asked = Pick<Waiting, "forGm" | "fighter"> & { among?: { fighter: string }[] };

export function mayAnswer(user: User, { forGm, fighter, among = [{ fighter }] }: Asked): boolean {
  return forGm ? user.isGM : among.some((one) => mayControl(user, one.fighter));
}
