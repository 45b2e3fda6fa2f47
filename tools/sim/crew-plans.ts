// Two ways in which a crew might try to break the game. Apart from its plan, it plays as usual.
import { bots, mindOf } from "../../src/games/campus/bots/bots.ts";
import { answerTheCount } from "../../src/games/campus/bots/dual-auth.ts";
import { startStop, workAt } from "../../src/games/campus/bots/errands.ts";
import { does, type Mind, pause, type Turn, waitUntil } from "../../src/games/campus/bots/mind.ts";
import { campusGame } from "../../src/games/campus/game.ts";
import { distance, waysToward } from "../../src/world/graph.ts";

export const CREW_PLANS = ["together", "calls"] as const;

export type CrewPlan = (typeof CREW_PLANS)[number];

/** Every emergency call is spent as soon as it is allowed. */
function callAtOnce(mind: Mind): Turn | undefined {
  const { me, now } = mind;
  return me.emergenciesLeft > 0 && now >= me.emergencyReadyAt
    ? does(mind, { action: "meeting", payload: {} })
    : undefined;
}

/** Everyone takes the same way, where there are several. */
function headFor(mind: Mind, goal: string): Turn {
  const { view, me, now } = mind;
  const [location] = waysToward(view.links, me.location, goal);
  if (!location || now < me.moveReadyAt) return waitUntil(mind, me.moveReadyAt);
  return does(mind, { action: "move", payload: { location } });
}

/** Someone who hasn't been heard from for this long isn't waited for. */
const MISSED_AFTER_MS = 5000;

/**
 * A crew that sits in one room and talks. It moves as one to wherever most of its stops are
 * for the walk, and waits there until everyone is done. It fixes what stops it from working.
 */
function walkTogether(): (mind: Mind) => Turn | undefined {
  const members = new Map<string, { at: string; stops: string[]; busy: boolean; heard: number }>();
  let rally = { place: "", since: -1 };
  return (mind) => {
    const { view, me, here, now } = mind;
    const jammed = view.sabotage?.effect === "no-tasks";
    const stop = me.tasks.find(({ location }) => location === me.location);
    const busy = me.activeTask !== null || me.dualAuth !== null || (stop !== undefined && !jammed);
    members.set(me.id, {
      at: me.location,
      stops: me.tasks.map(({ location }) => location),
      busy,
      heard: now,
    });
    const setOutAt = view.verdict?.at ?? 0;
    if (rally.since < setOutAt) rally = { place: view.campus.gathering, since: now };

    if (me.dualAuth) return answerTheCount(mind, me.dualAuth);
    if (here.needsPartner && !me.activeTask) return does(mind, { action: "join-auth", payload: {} });
    if (me.activeTask) return workAt(mind, me.activeTask);
    if (view.sabotage?.fixAt === me.location && !here.fixPress?.mine)
      return does(mind, { action: "fix-sabotage", payload: {} });
    if (view.sabotage?.effect === "no-move") rally.place = view.sabotage.fixAt;
    if (me.location !== rally.place) return headFor(mind, rally.place);
    if (stop && !jammed) return startStop(mind, stop);

    const present = [...members.values()].filter(({ heard }) => now - heard < MISSED_AFTER_MS);
    if (present.some((member) => member.at !== rally.place || member.busy)) return pause(mind);
    const stops = present.flatMap((member) => member.stops);
    const pull = (place: string) =>
      stops.filter((at) => at === place).length / (3 + distance(view.links, me.location, place));
    const goal = view.sabotage?.fixAt ?? stops.sort((a, b) => pull(b) - pull(a))[0];
    if (!goal || goal === me.location) return pause(mind);
    rally = { place: goal, since: now };
    return headFor(mind, goal);
  };
}

/** The campus game for one round, with the living crew's bots following a plan between meetings. */
export function withCrewPlan(plan: CrewPlan): typeof campusGame {
  const follow = plan === "calls" ? callAtOnce : walkTogether();
  const { onDuty = () => [] } = campusGame.bots ?? {};
  return {
    ...campusGame,
    bots: {
      ...bots,
      onDuty,
      decide(view, memory, random, now) {
        const mind = mindOf(view, memory, random, now);
        const usual = bots.decide(view, memory, random, now);
        const urgent = usual.action?.action === "report" || usual.action?.action === "meeting";
        const free = view.phase === "mission" && mind.me.role === "crew" && mind.me.alive && !urgent;
        return (free && follow(mind)) || usual;
      },
    },
  };
}
