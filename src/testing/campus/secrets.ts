// The campus game's secrets, stated from its rules and apart from its views, which are tested against this.
import { pick, shuffled } from "../../engine/random.ts";
import type { RoomState } from "../../engine/room.ts";
import { seconds } from "../../engine/time.ts";
import { campusOf } from "../../games/campus/content/campuses.ts";
import type { CampusState, Player, Round } from "../../games/campus/rules/state.ts";
import type { Secrets } from "../conformance/kit.ts";

const roundOf = ({ stage }: CampusState): Round | undefined =>
  stage.phase === "lobby" ? undefined : stage.round;
const playersOf = (state: CampusState): Player[] => roundOf(state)?.players ?? [];

const isDarkFor = (round: Round, me: Player) =>
  round.sabotage?.type === "lights" && me.alive && me.role === "crew";

function crewStopsLeft({ players }: Round): number {
  return players
    .flatMap(({ role, stopsLeft }) => (role === "crew" ? stopsLeft : []))
    .reduce((a, b) => a + b, 0);
}

/** Told on purpose: the crew's progress, as a meeting opens and on the task bar's beat. */
function toldOfProgress(before: RoomState<CampusState>, after: RoomState<CampusState>): number | undefined {
  const [was, round] = [roundOf(before.play), roundOf(after.play)];
  if (!was || !round) return undefined;
  const beats = ({ time }: RoomState) => Math.floor((time - round.startedAt) / seconds(20));
  const onBeat = after.play.settings.taskBar === "steps" && beats(after) > beats(before);
  return onBeat || round.meetings > was.meetings ? crewStopsLeft(round) : undefined;
}

/** Nothing here is read from what the rules write to publish a fact: the feed, `out`, the bar. */
function knownToAll({ play, table }: RoomState<CampusState>): unknown {
  const { stage, settings } = play;
  const lobby = [table, play.settings, play.score, play.predictions, stage.phase];
  if (stage.phase === "lobby") return lobby;
  const { round } = stage;
  if (stage.phase === "results") return [lobby, stage];

  const meeting = stage.phase === "meeting" && stage.meeting;
  return [
    lobby,
    round.startedAt,
    round.endsAt,
    round.sabotage && { ...round.sabotage, press: undefined },
    // Who has voted is public, and for whom only in the verdict.
    meeting && { ...meeting, votes: meeting.votes.map(({ voter }) => voter) },
    round.verdict,
    // Told on purpose: a live task bar.
    settings.taskBar === "live" && crewStopsLeft(round),
  ];
}

/** Told on purpose: the audience's map. With `counts`, only how many heads are at each place. */
function knownToAudience({ play, time }: RoomState<CampusState>, round: Round): unknown {
  const { audienceMap, audienceDelaySeconds } = play.settings;
  const live = audienceMap === "live" || audienceDelaySeconds === 0;
  const late = live ? undefined : round.lateMap?.shown;
  if (!live && !(late && late.at <= time - seconds(audienceDelaySeconds))) return undefined;
  const heads =
    late?.heads ?? round.players.map(({ alive, at, body, left }) => !left && (alive ? at : body)?.place);
  return audienceMap === "counts"
    ? [...heads].sort()
    : [heads, late?.bodies ?? round.players.map(({ body }) => body)];
}

function knownToPlayer(play: CampusState, round: Round, me: Player, chatSoFar: number): unknown {
  const { stage } = play;
  const isHere = (spot: Player["body"]) => stage.phase === "mission" && spot?.place === me.at.place;
  const company = round.players.filter((other) => other !== me && other.alive && isHere(other.at));
  return [
    { ...me, out: undefined, killedBy: undefined },
    round.emergencyReadyAt,
    stage.phase === "meeting" && stage.meeting.votes.find(({ voter }) => voter === me.id),
    me.role === "impostor" && [round.players.map(({ role }) => role), me.alive && round.sabotageReadyAt],
    isDarkFor(round, me) ? company.length : company.map(({ id, working }) => [id, working !== null]),
    round.players.map(({ body }) => isHere(body)),
    round.sabotage?.fixAt === me.at.place &&
      round.sabotage.press && [round.sabotage.press.until, round.sabotage.press.by === me.id],
    !me.alive && round.players.map(({ at, alive, body }) => [at, alive, body]),
    // Ghosts hear every word.
    !me.alive && stage.phase === "meeting" && chatSoFar,
  ];
}

/** Which way someone came or went, and who did a kill: what being there adds to the state afterwards. */
function seenToHappen(
  before: RoomState<CampusState>,
  after: RoomState<CampusState>,
  viewer: string | null,
): unknown {
  const round = roundOf(after.play);
  const me = playersOf(before.play).find(({ id }) => id === viewer);
  if (!round || !me?.alive || before.play.stage.phase !== "mission") return undefined;
  const events = round.players.flatMap((now, index) => {
    const was = playersOf(before.play)[index];
    if (!was?.alive || ![was.at.place, now.at.place].includes(me.at.place)) return [];
    const who = isDarkFor(round, me) ? "someone" : now.id;
    if (was.at.place !== now.at.place) return [[who, was.at.place, now.at.place]];
    const killed = round.players.some(({ body }, victim) => body && !playersOf(before.play)[victim]?.body);
    return killed && was.killReadyAt !== now.killReadyAt ? [[who, "kills"]] : [];
  });
  return events.length > 0 ? events : undefined;
}

export const campusSecrets: Secrets<CampusState> = {
  unseenActions: {
    "a kill": (action) => action === "kill",
    "a move": (action) => action === "move",
    "a stop started": (action) => action === "start-task",
    "a stop finished": (action) => action === "complete-task",
    "a press of Fix": (action) => action === "fix-sabotage",
    "a ghost's words": (action, by, state) =>
      (action === "say" || action === "chat") &&
      playersOf(state).some(({ id, alive }) => id === by && !alive),
  },
  edits: {
    "two roles swapped"(state, random) {
      const living = shuffled(random, playersOf(state)).filter(({ alive }) => alive);
      const impostor = living.find(({ role }) => role === "impostor");
      const crew = living.find(({ role }) => role === "crew");
      if (impostor && crew) [impostor.role, crew.role] = [crew.role, impostor.role];
    },
    "two players' places swapped"(state, random) {
      const [a, b] = shuffled(random, playersOf(state)).filter(({ alive }) => alive);
      if (a && b) [a.at, b.at] = [b.at, a.at];
    },
    "someone dead and not yet found"(state, random) {
      const victim = shuffled(random, playersOf(state)).find(({ alive, role }) => alive && role === "crew");
      if (!victim || state.stage.phase !== "mission") return;
      victim.alive = false;
      victim.body = victim.at;
    },
    "ghosts elsewhere"(state, random) {
      for (const ghost of playersOf(state).filter(({ alive }) => !alive)) {
        ghost.at = { place: pick(random, campusOf(state).map.locations).id };
      }
    },
    "someone's errands all done"(state, random) {
      const player = pick(random, playersOf(state));
      player.stopsLeft = player.stopsLeft.map(() => 0);
      player.working = null;
    },
    "other cooldowns"(state) {
      const round = roundOf(state);
      for (const player of playersOf(state)) if (player.role === "impostor") player.killReadyAt += 4000;
      if (round) round.sabotageReadyAt += 4000;
    },
    "votes cast otherwise"({ stage }) {
      if (stage.phase === "meeting") for (const vote of stage.meeting.votes) vote.target = "skip";
    },
  },
  knowable(room, viewer, log) {
    const round = roundOf(room.play);
    const me = round?.players.find(({ id }) => id === viewer);
    return [
      knownToAll(room),
      round &&
        (me
          ? knownToPlayer(room.play, round, me, log.read("chat", String(round.meetings)).length)
          : knownToAudience(room, round)),
    ];
  },
  witnessed(before, after, viewer) {
    const events = [toldOfProgress(before, after), seenToHappen(before, after, viewer)];
    return events.some((event) => event !== undefined) ? events : undefined;
  },
};
