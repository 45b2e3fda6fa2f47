import { ConfirmButton } from "../../../../client/ConfirmButton.tsx";
import { minutesAndSeconds } from "../../../../client/clock.ts";
import type { CampusView, Me, MeetingView, Sighting } from "../../contract/view.ts";
import { nameOf, placeOf } from "../room/who.ts";
import { act } from "../visit.ts";
import { inWords, type Quick } from "./words.ts";

function describe(view: CampusView, me: Me, seen: Sighting): string {
  const name = (id: string | null) => (id === me.id ? "You" : nameOf(view, id));
  const place = placeOf(view, seen.place);
  switch (seen.kind) {
    case "gathered":
      return `Everyone set out from ${place}.`;
    case "came":
      return `${name(seen.who)} came to ${place} from ${placeOf(view, seen.from)}.`;
    case "left":
      return `${name(seen.who)} left ${place} for ${placeOf(view, seen.to)}.`;
    case "kill":
      return `${name(seen.who)} killed ${seen.victim === me.id ? "you" : name(seen.victim)} at ${place}.`;
    case "arrived": {
      const people = seen.with.includes(null) ? [`${seen.with.length} in the dark`] : seen.with.map(name);
      const found = [...seen.bodies.map((id) => `${name(id)}'s body`), ...people];
      return `You reached ${place} and found ${found.join(", ") || "nobody"}.`;
    }
  }
}

/** The quick line that tells the others of a sighting. An impostor's own kills have none. */
function testimony(me: Me, seen: Sighting): Quick | undefined {
  const location = seen.place;
  if (seen.kind === "gathered") return undefined;
  if (seen.kind === "arrived") {
    const [playerId] = seen.with.length === 1 ? seen.with : [];
    return playerId ? { line: "seen", playerId, location } : { line: "alibi", location };
  }
  if (!seen.who || seen.who === me.id) return undefined;
  return { line: seen.kind === "kill" ? "saw-kill" : "seen", playerId: seen.who, location };
}

interface Props {
  view: CampusView;
  me: Me;
  meeting: MeetingView;
}

export function Sightings(props: Props) {
  return (
    <>
      <p class="muted small">Only you see this. Times count back from the meeting.</p>
      <ol class="sightings small">
        {props.me.sightings.map((seen, index) => <Row key={index} {...props} seen={seen} />).reverse()}
      </ol>
    </>
  );
}

/** What a witness most needs to say, until they have said it. */
export function KillsSeen(props: Props) {
  const { view, me, meeting } = props;
  const told = (id: string) =>
    meeting.chat.some((said) => said.by === me.id && "line" in said && said.playerId === id);
  const atLarge = (id: string) => view.roster.some((entry) => entry.id === id && entry.alive);
  const kills = me.sightings.filter(
    (seen) => seen.kind === "kill" && seen.who && atLarge(seen.who) && !told(seen.who),
  );
  if (me.role !== "crew" || !me.alive || kills.length === 0) return null;
  return (
    <ol class="sightings small">
      {kills.map((seen, index) => (
        <Row key={index} {...props} seen={seen} />
      ))}
    </ol>
  );
}

function Row({ view, me, meeting, seen }: Props & { seen: Sighting }) {
  const calledAt = Math.floor((meeting.startedAt - (view.startedAt ?? 0)) / 1000);
  const quick = testimony(me, seen);
  const grave = seen.kind === "kill" || (seen.kind === "arrived" && seen.bodies.length > 0);
  return (
    <li class="row">
      <span class="when muted figures">{minutesAndSeconds(Math.max(0, calledAt - seen.second))}</span>
      <span class={grave ? "grow red" : seen.kind === "gathered" ? "grow muted" : "grow"}>
        {describe(view, me, seen)}
      </span>
      {quick && (
        <ConfirmButton
          confirm="Tell?"
          label={`Tell: ${inWords(view, quick)}`}
          disabled={me.linesLeft.quick < 1}
          onConfirm={() => act("say", quick)}
        >
          Tell
        </ConfirmButton>
      )}
    </li>
  );
}
