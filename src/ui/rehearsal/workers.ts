/** Shares a rehearsal's fights between Web Workers, so that the table does not freeze. */
import type { Outcome } from "../../rules/engine/rehearsal/findings.ts";
import type { PlayFights } from "../../rules/engine/rehearsal/trial.ts";
import { t } from "../translate.ts";
// Inlined, because a browser refuses a worker's script from another origin, and some hosts serve systems from one.
import RehearsalWorker from "./worker.ts?worker&inline";
import type { Assignment } from "./worker.ts";

const MAX_WORKERS = 8;

type Job = Pick<Assignment, "rulesetId" | "seed">;

/**
 * Lends `work` the same workers for all its fights, since a new one takes seconds to reach its speed. Resolves when it
 * is done or `signal` aborts, and rejects when a worker fails. No worker outlives it.
 */
export function withWorkers(
  { isUrgent = false, ...job }: Job & { isUrgent?: boolean },
  signal: AbortSignal,
  work: (play: PlayFights) => Promise<void>,
): Promise<void> {
  const workers: Worker[] = [];
  return new Promise<void>((resolve, reject) => {
    if (signal.aborted) return resolve();
    signal.addEventListener("abort", () => resolve());
    for (let count = workerCount(isUrgent); count > 0; count--) {
      const worker = new RehearsalWorker();
      workers.push(worker);
      worker.addEventListener("error", (event) => {
        // The caller reports it. The event has no message when the worker could not start.
        event.preventDefault();
        reject(new Error(event.message || t("Rehearsal.noWorker")));
      });
    }
    work(sharedAmong(workers, job)).then(resolve, reject);
  }).finally(() => {
    for (const worker of workers) worker.terminate();
  });
}

function sharedAmong(workers: Worker[], job: Job): PlayFights {
  return (setup, numbers, onPlayed) =>
    new Promise((resolve) => {
      let played = 0;
      for (const [index, worker] of workers.entries()) {
        worker.onmessage = ({ data: outcomes }: MessageEvent<Outcome[]>) => {
          onPlayed(outcomes);
          played += outcomes.length;
          if (played === numbers.length) resolve();
        };
        const share = numbers.filter((number) => number % workers.length === index);
        worker.postMessage({ ...job, setup, numbers: share } satisfies Assignment);
      }
    });
}

/** One core is left to Foundry, unless there are only two and the GM has nothing to read meanwhile. */
function workerCount(isUrgent: boolean): number {
  const cores = navigator.hardwareConcurrency;
  return Math.clamp(isUrgent && cores === 2 ? cores : cores - 1, 1, MAX_WORKERS);
}
