/** `game.time`. The server counts from its launch, and one slow answer skews the estimate for several more. */
import { guard } from "./env.js";
import { wire } from "./wire.js";

const SAMPLES = 5;

let offset = 0;
let latencies = [0];

export function setServerTime(serverTime) {
  offset = serverTime - Date.now();
}

export const time = guard("game.time", {
  get averageLatency() {
    return latencies.reduce((sum, latency) => sum + latency) / latencies.length;
  },
  get serverTime() {
    return Date.now() + offset + time.averageLatency;
  },
  async sync() {
    const sent = Date.now();
    setServerTime(await wire.request({ type: "time" }));
    latencies = [...latencies, (Date.now() - sent) / 2].slice(-SAMPLES);
    return time;
  },
});
