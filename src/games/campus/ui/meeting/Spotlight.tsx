import { useState } from "preact/hooks";
import { useReached } from "../../../../client/clock.ts";
import { Sheet } from "../../../../client/Sheet.tsx";
import { SPOTLIGHT_SECONDS, SPOTLIGHTS_PER_MEETING } from "../../contract/courtroom.ts";
import type { CampusView, Me, MeetingView, Spotlight } from "../../contract/view.ts";
import { labelOf } from "../room/who.ts";
import { act } from "../visit.ts";

/** The one that is on now. */
export function useSpotlight({ roster }: CampusView, { spotlights }: MeetingView): Spotlight | undefined {
  const last = spotlights[spotlights.length - 1];
  const over = useReached(last?.ends);
  return !over && roster.some(({ id, alive }) => alive && id === last?.targetId) ? last : undefined;
}

interface Props {
  view: CampusView;
  me: Me;
  meeting: MeetingView;
  busy: boolean;
}

export function SpotlightButton({ view, me, meeting: { spotlights }, busy }: Props) {
  const [open, setOpen] = useState(false);
  const whyNot =
    (me.clout < 1 && "You have no clout. You earn it by finishing and winning rounds.") ||
    (spotlights.some(({ by }) => by === me.id) && "You have used yours this meeting.") ||
    (spotlights.length >= SPOTLIGHTS_PER_MEETING && "This meeting has had both its spotlights.") ||
    (busy && "Wait for this spotlight to end.");
  return (
    <>
      <button type="button" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        Spotlight <span class="muted figures">{me.clout} clout</span>
      </button>
      {open && (
        <Sheet title="Put the spotlight on" onClose={() => setOpen(false)}>
          <p class="muted small">
            For 1 clout, only they can speak for {SPOTLIGHT_SECONDS} s. Voting goes on.
          </p>
          {whyNot && <p class="small">{whyNot}</p>}
          <div class="pairs">
            {view.roster
              .filter(({ alive }) => alive)
              .map(({ id }) => (
                <button
                  key={id}
                  type="button"
                  class="one-line"
                  disabled={Boolean(whyNot) || spotlights.some(({ targetId }) => targetId === id)}
                  onClick={() => {
                    setOpen(false);
                    void act("spotlight", { targetId: id });
                  }}
                >
                  {id === me.id ? "Yourself" : labelOf(view, id)}
                </button>
              ))}
          </div>
        </Sheet>
      )}
    </>
  );
}
