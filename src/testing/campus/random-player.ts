import type { AnyAction } from "../../engine/action.ts";
import { between, chance, pick, type Random } from "../../engine/random.ts";
import { CAMPUSES } from "../../games/campus/content/campuses.ts";
import { LINE_IDS, takes } from "../../games/campus/contract/quick-chat.ts";
import type { CampusView, Me } from "../../games/campus/contract/view.ts";
import { waysToward } from "../../world/graph.ts";

/** Short waits, so that a few hundred steps cover whole rounds. */
export function randomOpening(random: Random) {
  const settings = {
    roundSeconds: between(random, 60, 200),
    meetingSeconds: between(random, 6, 14),
    discussSeconds: between(random, 0, 2),
    killCooldownSeconds: between(random, 2, 12),
    sabotageCooldownSeconds: between(random, 0, 10),
    emergencyCooldownSeconds: between(random, 0, 20),
    moveSeconds: between(random, 0, 1),
    taskSeconds: between(random, 0, 1),
    tasksPerPlayer: between(random, 1, 3),
    stopsPerTask: between(random, 1, 3),
    taskBar: pick(random, ["steps", "steps", "meetings", "live"]),
    confirmEjects: chance(random, 0.5),
    chat: "text",
    joinPolicy: "open",
    audienceMap: pick(random, ["counts", "counts", "delayed", "live"]),
    audienceDelaySeconds: pick(random, [0, 5, 20]),
  };
  return { request: { campus: pick(random, CAMPUSES).id, settings }, people: between(random, 6, 10) };
}

export function randomAction(view: CampusView, random: Random, now: number): AnyAction | undefined {
  const { phase, me } = view;
  if (phase === "lobby") return { action: "start" };
  if (phase === "results") return { action: "restart" };
  if (chance(random, 0.01))
    return { action: "set-door", payload: { joinPolicy: pick(random, ["open", "approve"]) } };
  if (!me) return undefined;
  return phase === "meeting" ? inMeeting(view, random) : onCampus(view, me, random, now);
}

function inMeeting({ roster, locations }: CampusView, random: Random): AnyAction {
  const someone = pick(random, roster).id;
  if (chance(random, 0.2)) return { action: "chat", payload: { text: `word ${between(random, 1, 99)}` } };
  if (chance(random, 0.6))
    return { action: "vote", payload: { targetId: chance(random, 0.3) ? "skip" : someone } };
  const line = pick(random, LINE_IDS);
  const playerId = takes(line, "player") ? someone : undefined;
  const location = takes(line, "place") ? pick(random, locations).id : undefined;
  return { action: "say", payload: { line, playerId, location } };
}

function onCampus(view: CampusView, me: Me, random: Random, now: number): AnyAction {
  const { here, sabotage, links, roster } = view;
  const toward = (goal: string) => ({
    action: "move",
    payload: { location: waysToward(links, me.location, goal)[0] },
  });
  if (me.role === "impostor" && now >= me.killReadyAt && chance(random, 0.6)) {
    const near = here?.players.length && chance(random, 0.8) ? here.players : roster;
    return { action: "kill", payload: { targetId: pick<{ id: string | null }>(random, near).id } };
  }
  if (me.sabotages.length > 0 && !sabotage && chance(random, 0.2)) {
    return { action: "sabotage", payload: { type: pick(random, me.sabotages) } };
  }
  if (here?.bodies.length && chance(random, 0.3)) return { action: "report" };
  if (chance(random, 0.01)) return { action: "meeting" };
  if (sabotage && chance(random, 0.4))
    return sabotage.fixAt === me.location ? { action: "fix-sabotage" } : toward(sabotage.fixAt);
  if (me.activeTask) return { action: "complete-task", payload: { taskId: me.activeTask.id } };
  const [task] = me.tasks;
  if (!task || chance(random, 0.1)) return toward(pick(random, view.locations).id);
  return task.location === me.location
    ? { action: "start-task", payload: { taskId: task.id } }
    : toward(task.location);
}
