import type { AudienceSide } from "../../../../server/rooms/audience-side.ts";
import type { CampusView } from "../../contract/view.ts";

const isCampusView = (view: object): view is CampusView => "game" in view && view.game === "campus";

export function seenOf(room: AudienceSide): CampusView {
  const view = room.view();
  if (!isCampusView(view)) throw new Error("This room isn't the campus game's.");
  return view;
}
