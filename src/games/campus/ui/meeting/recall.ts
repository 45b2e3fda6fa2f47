// Helps a player put a time to a claim, since nobody counts seconds while they play.
import type { Quick } from "../../contract/quick-chat.ts";
import { covers, nearestIn, secondOf, spansBehind, type Trail, trailOf } from "../../contract/trail.ts";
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
      this.calledAt + 1,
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

  bearsOut(quick: Quick, ago: number): boolean {
    return spansBehind({ ...quick, ago }, this.me, this.trail).some((span) =>
      covers(span, this.calledAt - ago),
    );
  }

  /** Each time at which their sightings bear the line out, the nearest to `wanted` first. */
  timesOf(quick: Quick, wanted: number): number[] {
    const { me, trail, calledAt } = this;
    return spansBehind(quick, me, trail)
      .map((span) => calledAt - nearestIn(span, calledAt - wanted))
      .sort((a, b) => Math.abs(a - wanted) - Math.abs(b - wanted));
  }
}
