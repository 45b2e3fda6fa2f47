import { useMemo, useState } from "preact/hooks";
import {
  isTimed,
  type LineId,
  QUICK_LINES,
  type Quick,
  REASON_IDS,
  REASONS,
  takes,
  USUAL_AGO,
} from "../../contract/quick-chat.ts";
import type { CampusView, Me, MeetingView } from "../../contract/view.ts";
import { act } from "../visit.ts";
import { Recall } from "./recall.ts";
import { agoInWords, inWords } from "./words.ts";

const TIMES = [0, 4, 8, 12, 20, 30, 45, 60];
const ABOUT_A_DEATH = ["near-body", "with-victim", "no-alibi"];
const WAYS: Partial<Record<LineId, LineId[]>> = {
  seen: ["seen", "came-from", "went-to", "not-there", "on-camera", "heard"],
  "saw-kill": ["saw-kill", "dark-kill"],
};

/** The latest question put to this player that they haven't answered. */
export function questionFor(me: Me, { chat }: MeetingView): (Quick & { by: string }) | undefined {
  let open: (Quick & { by: string }) | undefined;
  for (const said of chat) {
    if (!("line" in said)) continue;
    if (said.line === "ask" && said.playerId === me.id) open = said;
    else if (said.by === me.id && (said.line === "alibi" || said.line === "seen")) open = undefined;
  }
  return open;
}

interface Props {
  view: CampusView;
  me: Me;
  meeting: MeetingView;
  line: LineId;
  hushed: boolean;
  onDone(): void;
}

/** What hasn't been picked is filled in from the player's own sightings, so that the truth takes fewest taps. */
export function Draft({ view, me, meeting, line: first, hushed, onDone }: Props) {
  const [picked, setPicked] = useState<Quick>({ line: first });
  const [sending, setSending] = useState(false);
  const recall = useMemo(() => new Recall(view, me, meeting), []);
  const [asked] = useState(first === "alibi" ? questionFor(me, meeting)?.ago : undefined);
  const pick = (change: Partial<Quick>) => setPicked({ ...picked, ...change });

  const { line, why } = picked;
  const wanted = picked.ago ?? asked ?? Math.min(USUAL_AGO, recall.longestAgo);
  const playerId = takes(line, "player") ? picked.playerId : undefined;
  const location = takes(line, "place")
    ? (picked.location ?? (line === "alibi" ? recall.placeAt(wanted) : undefined))
    : undefined;
  const trueTimes = recall.timesOf({ line, playerId, location }, wanted);
  const ago = isTimed(line) ? (picked.ago ?? asked ?? trueTimes[0] ?? wanted) : undefined;
  const quick = { line, playerId, location, ago, why };
  const complete = (!takes(line, "player") || playerId) && (!takes(line, "place") || location);
  const checkable = complete && ago !== undefined && line !== "ask" && me.alive;
  // The dead can be said to have been seen, and nothing else.
  const players = view.roster.filter(({ id, alive }) => id !== me.id && (alive || first === "seen"));
  const times = [
    ...new Set([...TIMES.filter((time) => time <= recall.longestAgo), ...trueTimes, wanted, ago ?? 0]),
  ].sort((a, b) => a - b);

  async function send() {
    setSending(true);
    if (await act("say", quick)) onDone();
    else setSending(false);
  }

  return (
    <>
      <p class="draft small">
        {inWords(view, quick)}{" "}
        {checkable && (
          <span class="muted">
            {recall.bearsOut(quick, ago) ? "(As you saw it.)" : "(Not what you saw.)"}
          </span>
        )}
      </p>
      <div class="blanks">
        {takes(line, "player") && (
          <Picker
            label="Who"
            options={players.map(({ id, name }) => [id, name])}
            value={playerId}
            onPick={(playerId) => pick({ playerId })}
          />
        )}
        {WAYS[first] && (
          <Picker
            label="How"
            options={WAYS[first].map((id) => [id, QUICK_LINES[id].label])}
            value={line}
            onPick={(line) => pick({ line })}
          />
        )}
        {takes(line, "place") && (
          <Picker
            label="Where"
            options={view.locations.map(({ id, name }) => [id, name])}
            value={location}
            onPick={(location) => pick({ location })}
          />
        )}
        {ago !== undefined && (
          <Picker
            label="When"
            options={times.map((time) => [time, agoInWords(time)])}
            value={ago}
            onPick={(ago) => pick({ ago })}
          />
        )}
        {line === "accuse" && (
          <Picker
            label="Why"
            options={REASON_IDS.filter(
              (id) => meeting.revealed.length > 0 || !ABOUT_A_DEATH.includes(id),
            ).map((id) => [id, REASONS[id].label])}
            value={why}
            onPick={(why) => pick({ why })}
          />
        )}
      </div>
      <div class="even">
        <button type="button" onClick={onDone}>
          Back
        </button>
        <button type="button" class="primary" disabled={!complete || sending || hushed} onClick={send}>
          {hushed ? "Wait your turn" : "Say it"}
        </button>
      </div>
    </>
  );
}

interface PickerProps<T> {
  label: string;
  options: [value: T, words: string][];
  value: T | undefined;
  onPick(value: T): void;
}

function Picker<T extends string | number>({ label, options, value, onPick }: PickerProps<T>) {
  return (
    <select
      aria-label={label}
      value={value ?? ""}
      onChange={({ currentTarget }) => {
        const option = options[currentTarget.selectedIndex - 1];
        if (option) onPick(option[0]);
      }}
    >
      <option value="" disabled>
        {label}?
      </option>
      {options.map(([id, words]) => (
        <option key={id} value={id}>
          {words}
        </option>
      ))}
    </select>
  );
}
