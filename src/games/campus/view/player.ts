// What one player knows and others don't.
import type { Campus } from "../content/campuses.ts";
import { SABOTAGE_TYPES } from "../contract/sabotages.ts";
import type { Here, Me, Named } from "../contract/view.ts";
import { IDLE_AFTER, onAutopilot } from "../rules/attendance.ts";
import { linesLeft } from "../rules/chat.ts";
import { taskIdOf, tasksOf } from "../rules/errands.ts";
import { clocksAfter } from "../rules/meeting.ts";
import { waysOpen } from "../rules/move.ts";
import { bodiesInSight, inTheDark, livingInSight } from "../rules/sight.ts";
import type { Player } from "../rules/state.ts";
import type { Sight } from "./sight.ts";

export const named = ({ id, name }: Named): Named => ({ id, name });

export const nobodyHere = (): Here => ({ players: [], bodies: [], busy: [], fixPress: null });

export function meInLobby(id: string, isHost: boolean, campus: Campus, emergenciesLeft: number): Me {
  return {
    id,
    isHost,
    role: null,
    alive: true,
    location: campus.gathering,
    moves: [],
    tasks: [],
    activeTask: null,
    partners: [],
    moveReadyAt: 0,
    killReadyAt: 0,
    sabotageReadyAt: 0,
    emergencyReadyAt: 0,
    emergenciesLeft,
    sabotages: [],
    sightings: [],
    vote: null,
    linesLeft: { quick: 0, typed: 0 },
    autopilotAt: null,
    autopilot: false,
  };
}

export function meInRound(sight: Sight, me: Player): Me {
  const { state, round, campus, log, table, epochOffset } = sight;
  const meeting = state.stage.phase === "meeting" ? state.stage.meeting : undefined;
  const onCampus = state.stage.phase === "mission";
  const resumed = meeting && clocksAfter(sight, meeting, meeting.endsAt);
  const impostor = me.role === "impostor";
  const armed = impostor && me.alive;
  return {
    id: me.id,
    isHost: me.id === table.hostId,
    role: me.role,
    alive: me.alive,
    location: me.at.place,
    moves: onCampus ? waysOpen(round, campus.map.links, me) : [],
    tasks: tasksOf(log, me),
    activeTask: me.working && { id: taskIdOf(me.working.errand), readyAt: me.working.readyAt + epochOffset },
    partners: impostor
      ? round.players.filter((other) => other !== me && other.role === "impostor").map(named)
      : [],
    moveReadyAt: me.moveReadyAt + epochOffset,
    killReadyAt: armed ? (resumed?.killReadyAt(me) ?? me.killReadyAt) + epochOffset : 0,
    sabotageReadyAt: armed ? (resumed ?? round).sabotageReadyAt + epochOffset : 0,
    emergencyReadyAt: me.alive ? (resumed ?? round).emergencyReadyAt + epochOffset : 0,
    emergenciesLeft: me.emergenciesLeft,
    sabotages: armed ? SABOTAGE_TYPES.filter((type) => type !== round.lastSabotage) : [],
    sightings: log.read("sighting", me.id).slice(),
    vote: meeting?.votes.find(({ voter }) => voter === me.id)?.target ?? null,
    linesLeft: meeting ? linesLeft(log, round, me) : { quick: 0, typed: 0 },
    autopilotAt: onCampus && me.control === "nudged" ? me.actedAt + IDLE_AFTER + epochOffset : null,
    autopilot: onAutopilot(me),
  };
}

export function hereOf(sight: Sight, me: Player): Here {
  const { state, round, space, epochOffset } = sight;
  // A meeting ends a Lights Out, and must not show who stood beside you in the dark.
  if (state.stage.phase !== "mission") return nobodyHere();
  const company = livingInSight(sight, me);
  const dark = inTheDark(round, me);
  const press =
    round.sabotage && space.reachesPlace(me.at, round.sabotage.fixAt) ? round.sabotage.press : null;
  return {
    players: company.map((other) => (dark ? { id: null, name: "Someone" } : named(other))),
    bodies: bodiesInSight(sight, me).map(named),
    busy: dark ? [] : company.filter(({ working }) => working).map(({ id }) => id),
    fixPress: press && { until: press.until + epochOffset, mine: press.by === me.id },
  };
}
