import { chance, pick } from "../../../engine/random.ts";
import { distance, waysToward } from "../../../world/graph.ts";
import { does, type Mind, pause, type Turn } from "./mind.ts";

/** How often it sets off again when it has nothing to do. */
const RESTLESSNESS = 0.3;

export function walkToward(mind: Mind, goal: string): Turn {
  const { view, me, random, now } = mind;
  const ways = waysToward(view.links, me.location, goal).filter((way) => me.moves.includes(way));
  if (ways.length === 0 || now < me.moveReadyAt) return pause(mind);
  return does(mind, { action: "move", payload: { location: pick(random, ways) } });
}

/** Does the nearest stop. Undefined when none is left. */
export function runErrands(mind: Mind): Turn | undefined {
  const { view, me, now } = mind;
  if (me.activeTask) {
    if (now < me.activeTask.readyAt) return pause(mind);
    return does(mind, { action: "complete-task", payload: { taskId: me.activeTask.id } });
  }
  const stepsTo = ({ location }: { location: string }) => distance(view.links, me.location, location);
  const [task] = [...me.tasks].sort((a, b) => stepsTo(a) - stepsTo(b));
  if (!task) return undefined;
  if (task.location !== me.location) return walkToward(mind, task.location);
  if (view.sabotage?.effect === "no-tasks") return pause(mind);
  return does(mind, { action: "start-task", payload: { taskId: task.id } });
}

export function stroll(mind: Mind): Turn {
  const { view, me, memory, random } = mind;
  if (memory.strollTo === me.location) memory.strollTo = null;
  if (!memory.strollTo && chance(random, RESTLESSNESS)) memory.strollTo = pick(random, view.locations).id;
  return memory.strollTo ? walkToward(mind, memory.strollTo) : pause(mind);
}
