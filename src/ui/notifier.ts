import { causeOf } from "../rules/engine/errors.ts";
import { locate } from "../table/fighters.ts";
import type { Notifier } from "../table/notifier.ts";
import { isAnyRolling } from "./card/telling.ts";
import { viewerOf } from "./reader.ts";
import { notify, translate, t } from "./translate.ts";

export const tableNotifier: Notifier = {
  tell(notice, targets = []) {
    const viewer = viewerOf();
    const nameOf = (id: string) => (targets.includes(id) ? locate(id)?.name : undefined) ?? viewer.nameOf(id);
    notify("warn", translate(notice, { ...viewer, nameOf }));
  },
  announce(key) {
    ui.notifications.info(`DH.${key}`, { localize: true, permanent: true });
  },
  progress({ key, data = {} }) {
    const bar = ui.notifications.info(`DH.${key}`, { format: data as Record<string, string>, progress: true });
    return (pct) => bar.update({ pct });
  },
  fail(error) {
    console.error(error);
    notify("error", t("Table.failed", { cause: causeOf(error) }));
  },
  showsDice: isAnyRolling,
};
