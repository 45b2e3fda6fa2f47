// Bots that play people's seats in a scene, so that a test can set everyone where it wants them first.
import { randomStream } from "../../engine/random.ts";
import { bots } from "../../games/campus/bots/bots.ts";
import type { CampusAction } from "../../games/campus/contract/actions.ts";
import type { Actor } from "./scene.ts";

const STEP_MS = 100;

type Deed = CampusAction & { by: string; at: number };

/** Gives a function that lets them play for a while and says what they did. A refusal throws. */
export function standIns(players: Actor[], seed = "bot"): (forMs: number) => Deed[] {
  const minds = players.map((player) => ({
    player,
    memory: bots.freshMemory(),
    random: randomStream(seed, player.id),
    wakeAt: 0,
  }));
  const stage = players[0]?.stage;
  if (!stage) throw new Error("There is nobody to stand in for.");
  const inPlay = () => stage.room.state.play.stage.phase !== "results";
  return (forMs) => {
    const done: Deed[] = [];
    for (const until = stage.now + forMs; stage.now < until && inPlay(); stage.wait(STEP_MS)) {
      for (const mind of minds) {
        if (mind.wakeAt > stage.now || !inPlay()) continue;
        const { action, restMs } = bots.decide(mind.player.view(), mind.memory, mind.random, stage.now);
        mind.wakeAt = stage.now + restMs;
        if (!action) continue;
        mind.player.do(action.action, action.payload);
        done.push({ ...action, by: mind.player.id, at: stage.now });
      }
    }
    return done;
  };
}
