import { useReached } from "../../../../client/clock.ts";
import { sinceSettingOut } from "../../contract/trail.ts";
import type { CampusView, Me } from "../../contract/view.ts";
import { describe } from "../meeting/words.ts";

const SHOWN_FOR_SECONDS = 8;

/** A Detective's newest note, for a moment. They all stay in "What I saw". */
export function Notes({ view, me }: { view: CampusView; me: Me }) {
  const note =
    me.archetype === "detective"
      ? sinceSettingOut(me)
          .filter(({ kind }) => kind === "pair")
          .pop()
      : undefined;
  const old = useReached(note && (view.startedAt ?? 0) + (note.second + SHOWN_FOR_SECONDS) * 1000);
  if (!note || old) return null;
  return (
    <p class="panel small note" role="status">
      {describe(view, me, note)}
    </p>
  );
}
