import type { AnyAction } from "../../engine/action.ts";
import { between, chance, pick, type Random } from "../../engine/random.ts";
import { solve } from "../../games/campus/bots/hands.ts";
import { CAMPUSES } from "../../games/campus/content/campuses.ts";
import { ARCHETYPE_IDS, LOOKS } from "../../games/campus/contract/archetypes.ts";
import { EMOTE_IDS } from "../../games/campus/contract/courtroom.ts";
import { isTimed, LINE_IDS, takes } from "../../games/campus/contract/quick-chat.ts";
import { SABOTAGE_TYPES } from "../../games/campus/contract/sabotages.ts";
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
    taskSeconds: pick(random, [0, 0.5, 1, 2]),
    tasksPerPlayer: pick(random, [1, 3, 3]),
    // With single stops, a Dual-Auth and an upload can be walked to at once.
    stopsPerTask: pick(random, [1, 1, 1, 3]),
    taskBar: pick(random, ["steps", "steps", "meetings", "live"]),
    confirmEjects: chance(random, 0.5),
    chat: "text",
    joinPolicy: "open",
    audienceMap: pick(random, ["counts", "counts", "delayed", "live"]),
    audienceDelaySeconds: pick(random, [0, 5, 20]),
  };
  const campus = pick(random, CAMPUSES).id;
  const people = between(random, 6, 10);
  const stream = {
    chatSabotage: settings.meetingSeconds % 3 === 0,
    chatSwaysBots: people % 2 === 0,
    streamDelaySeconds: people % 3,
  };
  return { request: { campus, settings: { ...settings, ...stream } }, people };
}

const CROWD_ACTIONS = [1, 2, 3, 4, 5, 6].flatMap((seat) => [
  { action: "audience-prediction", payload: { prediction: seat % 2 ? "crew" : "impostor", stake: seat } },
  { action: "audience-suspect", payload: { seat, stake: seat % 2 } },
  { action: "audience-sus", payload: { targetId: `p${seat}` } },
  { action: "audience-sabotage", payload: { type: SABOTAGE_TYPES[seat % 4] } },
]);

export const randomCrowdAction = (random: Random): AnyAction => pick(random, CROWD_ACTIONS);

export function randomAction(view: CampusView, random: Random, now: number): AnyAction | undefined {
  const { phase, me } = view;
  if (phase === "lobby") {
    const archetype = pick(random, ARCHETYPE_IDS);
    return me?.isHost && chance(random, 0.6)
      ? { action: "start" }
      : { action: "archetype", payload: { archetype } };
  }
  if (phase === "results") return { action: "restart" };
  if (chance(random, 0.01))
    return { action: "set-door", payload: { joinPolicy: pick(random, ["open", "approve"]) } };
  if (!me) return undefined;
  return phase === "meeting" ? inMeeting(view, random) : onCampus(view, me, random, now);
}

function inMeeting({ roster, locations }: CampusView, random: Random): AnyAction {
  const someone = pick(random, roster).id;
  if (chance(random, 0.2)) return { action: "chat", payload: { text: `word ${between(random, 1, 99)}` } };
  if (chance(random, 0.05)) return { action: "emote", payload: { emote: pick(random, EMOTE_IDS) } };
  if (chance(random, 0.05)) return { action: "spotlight", payload: { targetId: someone } };
  if (chance(random, 0.6))
    return { action: "vote", payload: { targetId: chance(random, 0.3) ? "skip" : someone } };
  const line = pick(random, LINE_IDS);
  const playerId = takes(line, "player") ? someone : undefined;
  const location = takes(line, "place") ? pick(random, locations).id : undefined;
  return {
    action: "say",
    payload: { line, playerId, location, ago: isTimed(line) ? between(random, 0, 9) : undefined },
  };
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
  const sideshow = atSideshow(view, me, random);
  if (sideshow) return sideshow;
  if (me.activeTask) return { action: "complete-task", payload: { taskId: me.activeTask.id } };
  const task = me.tasks.find(({ twist }) => twist && me.archetype === null) ?? me.tasks[0];
  if (me.archetype === "detective" && view.cameras && chance(random, 0.8)) return toward(view.cameras.desk);
  if (!task || chance(random, 0.1)) return toward(pick(random, view.locations).id);
  return task.location === me.location
    ? { action: "start-task", payload: { taskId: task.id } }
    : toward(task.location);
}

function atSideshow({ here, cameras, roster }: CampusView, me: Me, random: Random): AnyAction | undefined {
  const { activeTask: task } = me;
  if (me.blind && chance(random, 0.1)) return { action: "step-away" };
  if ((me.screens.length > 0 || task?.twist) && !me.dualAuth && chance(random, 0.85))
    return { action: "resume" };
  if (me.dualAuth) return { action: "press-auth", payload: { afterMs: between(random, 0, 3000) } };
  if (here?.needsPartner) return { action: "join-auth" };
  if (cameras?.desk === me.location && chance(random, 0.7)) return { action: "watch-cameras" };
  if (me.forgery === "unused" && chance(random, 0.2)) {
    return { action: "forge", payload: { targetId: pick(random, roster).id, look: pick(random, LOOKS) } };
  }
  if (!task?.puzzle) return undefined;
  const answer = chance(random, 0.8) ? solve(task.puzzle) : [1];
  return { action: "answer-task", payload: { taskId: task.id, puzzleId: task.puzzle.id, answer } };
}
