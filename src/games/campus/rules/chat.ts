import type { Log } from "../../../engine/log.ts";
import { malformed, type Refusal, refuse } from "../../../engine/refusal.ts";
import { SPOTLIGHT_LINES } from "../contract/courtroom.ts";
import { QUICK_LINES_PER_MEETING, TYPED_LINES_PER_MEETING } from "../contract/limits.ts";
import { isTimed, type Quick, takes } from "../contract/quick-chat.ts";
import type { ChatLine, Me } from "../contract/view.ts";
import { record } from "./history.ts";
import { silencedBySpotlight } from "./spotlight.ts";
import { type Entries, findPlayer, type Meeting, type Play, type Player, type Round } from "./state.ts";

const chatOf = (log: Log<Entries>, round: Round) => log.read("chat", String(round.meetings));

/** Ghosts are heard only by ghosts. The audience may be on a stream, so it never gets typed text. */
export function chatHeardBy(log: Log<Entries>, round: Round, listener: Player | undefined): ChatLine[] {
  return chatOf(log, round).filter((line) =>
    listener ? !line.ghost || !listener.alive : !line.ghost && "line" in line,
  );
}

export function linesLeft(
  log: Log<Entries>,
  round: Round,
  meeting: Meeting,
  speaker: Player,
): Me["linesLeft"] {
  const extra = meeting.spotlights.some(({ targetId }) => targetId === speaker.id) ? SPOTLIGHT_LINES : 0;
  const left = { quick: QUICK_LINES_PER_MEETING + extra, typed: TYPED_LINES_PER_MEETING };
  for (const line of chatOf(log, round)) {
    if (line.by === speaker.id) left["line" in line ? "quick" : "typed"]--;
  }
  return left;
}

export function say(play: Play, meeting: Meeting, speaker: Player, said: Quick): Refusal | undefined {
  const { log, round, campus } = play;
  const { line, playerId, location, ago, why } = said;
  if (
    takes(line, "player") !== (playerId !== undefined) ||
    takes(line, "place") !== (location !== undefined)
  ) {
    return malformed("bad-input", "Give that line exactly the player and place that it names.");
  }
  if (ago !== undefined && !isTimed(line)) return malformed("bad-input", "That line takes no time.");
  if (why !== undefined && line !== "accuse")
    return malformed("bad-input", "Only an accusation takes a reason.");
  if (playerId !== undefined && !findPlayer(round, playerId)) {
    return refuse("no-such-player", "That player isn't in this round.");
  }
  if (location !== undefined && !campus.map.locations.some(({ id }) => id === location)) {
    return refuse("no-such-place", "That place isn't on this campus.");
  }
  const silenced = silencedBySpotlight(play, meeting, speaker);
  if (silenced) return silenced;
  if (linesLeft(log, round, meeting, speaker).quick < 1)
    return refuse("no-lines", "You have used all your lines this meeting.");
  const words: Quick = {
    line,
    ...(playerId && { playerId }),
    ...(location && { location }),
    ...(ago !== undefined && { ago }),
    ...(why && { why }),
  };
  speak(play, speaker, { by: speaker.id, ...words });
  if (speaker.alive) record(play, { kind: "say", who: speaker.id, said: words });
}

export function type(play: Play, meeting: Meeting, speaker: Player, text: string): Refusal | undefined {
  if (play.state.settings.chat !== "text") return refuse("quick-chat-only", "Typing is off in this room.");
  const silenced = silencedBySpotlight(play, meeting, speaker);
  if (silenced) return silenced;
  if (linesLeft(play.log, play.round, meeting, speaker).typed < 1) {
    return refuse("no-lines", "You have used all your messages this meeting.");
  }
  speak(play, speaker, { by: speaker.id, text });
}

function speak({ log, round }: Play, speaker: Player, line: ChatLine): void {
  log.append("chat", String(round.meetings), speaker.alive ? line : { ...line, ghost: true });
}
