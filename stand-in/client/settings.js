import { DataField } from "./data/fields.js";
import { guard, unimplemented } from "./env.js";
import { Hooks } from "./hooks.js";

const registered = new Map();
const menus = new Map();

function configOf(namespace, key) {
  const config = registered.get(`${namespace}.${key}`);
  if (!config) throw new Error(`"${namespace}.${key}" is not a registered game setting`);
  return config;
}

const storedSetting = (id) => game.collections.get("Setting").find((setting) => setting.key === id);

function cast({ type }, value) {
  if (type instanceof DataField) return type.initialize(type.clean(value));
  return [String, Number, Boolean].includes(type) && value !== null ? type(value) : value;
}

export function announceSetting(id, options = {}, userId = game.userId) {
  const config = registered.get(id);
  config?.onChange?.(settings.get(config.namespace, config.key), options, userId);
}

export const settings = guard("game.settings", {
  settings: registered,
  menus,
  get storage() {
    return new Map([
      ["client", localStorage],
      ["world", game.collections.get("Setting")],
    ]);
  },
  register(namespace, key, config) {
    const id = `${namespace}.${key}`;
    const scope = config.scope ?? "client";
    if (!["world", "client"].includes(scope)) unimplemented(`the setting scope "${scope}"`);
    const initial = config.default ?? config.type?.getInitialValue?.() ?? null;
    registered.set(id, { ...config, id, namespace, key, scope, default: initial });
  },
  registerMenu(namespace, key, config) {
    if (!(config.type?.prototype instanceof foundry.applications.api.ApplicationV2)) {
      throw new Error("A settings menu must be a subclass of ApplicationV2");
    }
    menus.set(`${namespace}.${key}`, { ...config, namespace, key });
  },
  get(namespace, key) {
    const config = configOf(namespace, key);
    const stored = config.scope === "world" ? storedSetting(config.id)?.value : localStorage.getItem(config.id);
    return cast(config, typeof stored === "string" ? JSON.parse(stored) : config.default);
  },
  async set(namespace, key, input, options = {}) {
    const config = configOf(namespace, key);
    const isField = config.type instanceof DataField;
    const cleaned = isField ? config.type.clean(input) : input;
    const failure = isField && config.type.validate(cleaned);
    if (failure) throw failure.asError();
    const value = JSON.stringify(cleaned ?? config.default);
    if (config.scope === "world") {
      if (!game.ready) throw new Error("You may not set a World-level Setting before the Game is ready.");
      await (storedSetting(config.id)?.update({ value }, options) ??
        CONFIG.Setting.documentClass.create({ key: config.id, value }, options));
    } else if (localStorage.getItem(config.id) !== value) {
      localStorage.setItem(config.id, value);
      announceSetting(config.id);
      Hooks.callAll("clientSettingChanged", config.id, cleaned, {});
    }
    return settings.get(namespace, key);
  },
});
