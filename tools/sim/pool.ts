// Shares an experiment's rounds among the machine's cores. The results don't depend on how many there are.
import { once } from "node:events";
import { availableParallelism } from "node:os";
import { isMainThread, parentPort, Worker } from "node:worker_threads";
import { type Experiment, playRounds, type RoundResult } from "./rounds.ts";

const BATCH = 25;

interface Batch {
  experiment: Experiment;
  from: number;
  to: number;
}

export type Simulate = (experiment: Experiment) => Promise<RoundResult[]>;

/** `script` is the calling tool, which each worker runs again. There it plays batches, and `tool` isn't called. */
export async function withWorkers(
  script: string,
  tool: (simulate: Simulate) => Promise<void>,
): Promise<void> {
  if (!isMainThread) {
    parentPort?.on("message", ({ experiment, from, to }: Batch) =>
      parentPort?.postMessage(playRounds(experiment, from, to)),
    );
    return;
  }
  const workers: Worker[] = [];
  const simulate: Simulate = async (experiment) => {
    const count = Math.ceil(experiment.rounds / BATCH);
    while (workers.length < Math.min(count, availableParallelism()))
      workers.push(new Worker(new URL(script)));
    const batches: RoundResult[][] = [];
    let next = 0;
    await Promise.all(
      workers.map(async (worker) => {
        for (let index = next++; index < count; index = next++) {
          const from = index * BATCH;
          worker.postMessage({
            experiment,
            from,
            to: Math.min(from + BATCH, experiment.rounds),
          } satisfies Batch);
          [batches[index]] = await once(worker, "message");
        }
      }),
    );
    return batches.flat();
  };
  try {
    await tool(simulate);
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}
