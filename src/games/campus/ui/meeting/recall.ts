// Helps a player put a time to a claim, since nobody counts seconds while they play.
import type { Quick } from "../../contract/quick-chat.ts";
import { covers, secondOf, type Trail, trailOf } from "../../contract/trail.ts";
import type { CampusView, Me, MeetingView } from "../../contract/view.ts";

export class Recall {
  readonly calledAt: number;
  readonly trail: Trail;

  constructor(
    view: CampusView,
    readonly me: Me,
    meeting: MeetingView,
  ) {
    const setOut = view.roster.filter(
      ({ id, alive }) => id !== me.id && (alive || meeting.revealed.includes(id)),
    );
    this.calledAt = secondOf(view, meeting.startedAt);
    this.trail = trailOf(
      me,
      setOut.map(({ id }) => id),
      this.calledAt,
    );
  }

  /** The most seconds before the meeting that a claim about this stretch can name. */
  get longestAgo(): number {
    return this.calledAt - this.trail.from;
  }

  placeAt(ago: number): string | undefined {
    return this.trail.stays
      .filter((stay) => stay.who === this.me.id && covers(stay, this.calledAt - ago))
      .pop()?.place;
  }

  /** Each time at which their sightings bear the line out, the nearest to `wanted` first. */
  timesOf({ line, playerId, location }: Quick, wanted: number): number[] {
    const { me, trail, calledAt } = this;
    const second = calledAt - wanted;
    const kills = me.sightings.flatMap((seen) =>
      seen.kind === "kill" && seen.who === (playerId ?? null)
        ? [{ place: seen.place, from: seen.second, to: seen.second }]
        : [],
    );
    const absences = trail.watches.filter(
      (watch) =>
        !trail.stays.some(
          (stay) =>
            stay.who === playerId &&
            stay.place === watch.place &&
            stay.from <= watch.to &&
            stay.to >= watch.from,
        ),
    );
    const stays = trail.stays.filter(
      (stay) => stay.who === (playerId ?? me.id) && stay.line === (line === "vouch" ? "seen" : line),
    );
    const spans =
      line === "saw-kill" || line === "dark-kill" ? kills : line === "not-there" ? absences : stays;
    return spans
      .filter(({ place }) => line === "vouch" || place === location)
      .map(({ from, to }) => calledAt - Math.max(from, Math.min(to, second)))
      .sort((a, b) => Math.abs(a - wanted) - Math.abs(b - wanted));
  }
}
