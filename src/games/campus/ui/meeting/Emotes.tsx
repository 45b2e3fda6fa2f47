import { useReached } from "../../../../client/clock.ts";
import { EMOTE_EVERY_SECONDS, EMOTE_IDS, EMOTES_PER_MEETING, type Emote } from "../../contract/courtroom.ts";
import type { Me, MeetingView } from "../../contract/view.ts";
import { act } from "../visit.ts";

const HEAD = "M3 13a8 8 0 1 0 16 0a8 8 0 1 0-16 0";

export const EMOTES: Record<Emote, { label: string; short: string; does: string; lines: string }> = {
  sweat: {
    label: "Sweat",
    short: "Sweat",
    does: "sweats",
    lines: `${HEAD}M8 11v1M14 11v1M7.5 17l1.7-1l1.8 1l1.8-1l1.7 1M21 2c-1.2 2-2 3-2 4a2 2 0 0 0 4 0c0-1-.8-2-2-4`,
  },
  slam: {
    label: "Slam the desk",
    short: "Slam",
    does: "slams the desk",
    lines:
      "M1 21h22M8 21a2 2 0 0 1-2-2v-6a2 2 0 0 1 2-2h5l6-8M16 21v-4l7-9M6 14.3h4M6 17.7h4M3.5 18L1 16.5M3.5 11.5L1.5 9M7 7.5L6 4.5",
  },
  laugh: {
    label: "Laugh nervously",
    short: "Laugh",
    does: "laughs nervously",
    lines: `${HEAD}M6.5 11l1.5-1.5l1.5 1.5M12.5 11l1.5-1.5l1.5 1.5M7 14.5h8v3H7zM11 14.5v3M20 4l2-2M21.5 7H23`,
  },
};

export function EmoteArt({ emote, size }: { emote: Emote; size: number }) {
  return (
    <svg class="emote" width={size} height={size} viewBox="0 0 24 24" aria-hidden="true">
      <path d={EMOTES[emote].lines} />
    </svg>
  );
}

export function EmoteButtons({ me, meeting }: { me: Me; meeting: MeetingView }) {
  const mine = meeting.emotes.filter(({ by }) => by === me.id);
  const last = mine[mine.length - 1];
  const ready = useReached(last && last.at + EMOTE_EVERY_SECONDS * 1000) && mine.length < EMOTES_PER_MEETING;
  return (
    <>
      {EMOTE_IDS.map((emote) => (
        <button
          key={emote}
          type="button"
          aria-label={EMOTES[emote].label}
          aria-disabled={!ready}
          onClick={() => ready && act("emote", { emote })}
        >
          <EmoteArt emote={emote} size={22} />
          {EMOTES[emote].short}
        </button>
      ))}
    </>
  );
}
