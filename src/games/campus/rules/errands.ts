import type { Log } from "../../../engine/log.ts";
import { between, type Random, shuffled } from "../../../engine/random.ts";
import { isRefusal, type Refusal, refuse } from "../../../engine/refusal.ts";
import { seconds, waitInWords } from "../../../engine/time.ts";
import { placeName } from "../content/campuses.ts";
import type { Stop } from "../content/schema.ts";
import type { Progress, Task } from "../contract/view.ts";
import type { Entries, Errand, Play, Player, Round } from "./state.ts";

/** Everyone's errands come from one stream in seat order, so they say nothing about roles. */
export function dealErrands({ state, round, campus, log }: Play, player: Player): void {
  const random = state.random.errands;
  for (const { title, stops } of shuffled(random, campus.errands).slice(0, state.settings.tasksPerPlayer)) {
    log.append("errand", player.id, {
      title,
      stops: withStopCount(random, stops, round.stopsPerErrand, campus.detours),
    });
    player.stopsLeft.push(round.stopsPerErrand);
  }
}

/** Cuts or pads the middle of an errand, so that it still starts and ends as written. */
function withStopCount(random: Random, written: Stop[], count: number, detours: Stop[]): Stop[] {
  if (count === 1) return written.slice(-1);
  const stops = [...written];
  while (stops.length > count) stops.splice(between(random, 1, stops.length - 2), 1);
  if (stops.length === count) return stops;
  const elsewhere = shuffled(random, detours).filter(({ at }) => !written.some((stop) => stop.at === at));
  for (const detour of elsewhere.slice(0, count - stops.length)) {
    stops.splice(between(random, 1, stops.length - 1), 0, detour);
  }
  return stops;
}

export const taskIdOf = (errand: number): string => `t${errand + 1}`;

export const hasErrandsLeft = (player: Player): boolean => player.stopsLeft.some((left) => left > 0);

/** The next stop of each unfinished errand. */
export function tasksOf(log: Log<Entries>, player: Player): Task[] {
  const tasks: Task[] = [];
  log.read("errand", player.id).forEach(({ title, stops }: Errand, errand) => {
    const done = stops.length - (player.stopsLeft[errand] ?? 0);
    const next = stops[done];
    if (!next) return;
    tasks.push({
      id: taskIdOf(errand),
      label: `${title}: ${next.do}`,
      location: next.at,
      stop: done + 1,
      stops: stops.length,
    });
  });
  return tasks;
}

/** In stops. The crew's count, alive or not. An impostor's count for nothing. */
export function crewProgress(round: Round): Progress {
  const progress = { done: 0, total: 0 };
  for (const { role, stopsLeft } of round.players) {
    if (role !== "crew") continue;
    progress.total += stopsLeft.length * round.stopsPerErrand;
    for (const left of stopsLeft) progress.done += round.stopsPerErrand - left;
  }
  return progress;
}

function errandHere(play: Play, player: Player, taskId: string): number | Refusal {
  if (play.round.sabotage?.type === "comms")
    return refuse("comms-jammed", "Comms are jammed. No errands for now.");
  const task = tasksOf(play.log, player).find(({ id }) => id === taskId);
  if (!task) return refuse("no-such-task", "That isn't one of your errands.");
  if (!play.space.reachesPlace(player.at, task.location)) {
    return refuse("wrong-place", `That errand's next stop is ${placeName(play.campus, task.location)}.`);
  }
  return player.stopsLeft.findIndex((_, errand) => taskIdOf(errand) === taskId);
}

export function startStop(play: Play, player: Player, taskId: string): Refusal | undefined {
  const errand = errandHere(play, player, taskId);
  if (isRefusal(errand)) return errand;
  if (player.working?.errand === errand) return refuse("already-started", "You are already on it.");
  player.working = { errand, readyAt: play.now + seconds(play.state.settings.taskSeconds) };
}

export function finishStop(play: Play, player: Player, taskId: string): Refusal | undefined {
  const errand = errandHere(play, player, taskId);
  if (isRefusal(errand)) return errand;
  const { working } = player;
  if (working?.errand !== errand) return refuse("not-started", "Start that errand first.");
  if (play.now < working.readyAt) {
    return refuse("too-soon", `Not done yet. Wait ${waitInWords(working.readyAt, play.now)}.`);
  }
  player.working = null;
  player.stopsLeft = player.stopsLeft.map((left, index) => (index === errand ? left - 1 : left));
}
