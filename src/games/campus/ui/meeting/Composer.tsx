import { useState } from "preact/hooks";
import { MAX_TYPED_LENGTH } from "../../contract/limits.ts";
import { LINE_IDS, type LineId, QUICK_LINES, takes } from "../../contract/quick-chat.ts";
import type { CampusView, Me, Named } from "../../contract/view.ts";
import { LanguageSwitch } from "../room/LanguageSwitch.tsx";
import { plural } from "../room/who.ts";
import { act } from "../visit.ts";
import { inWords, type Quick } from "./words.ts";

interface Props {
  view: CampusView;
  me: Me;
}

export function Composer(props: Props) {
  const { view, me } = props;
  const [line, setLine] = useState<LineId>();
  if (line) return <Draft {...props} line={line} onDone={() => setLine(undefined)} />;
  return (
    <>
      {view.settings.chat === "text" && <Typing me={me} />}
      <div class="lines small">
        {LINE_IDS.map((id) => (
          <button key={id} type="button" disabled={me.linesLeft.quick < 1} onClick={() => setLine(id)}>
            {QUICK_LINES[id].label}
          </button>
        ))}
        <LanguageSwitch />
      </div>
      <p class="muted small figures">
        {plural(me.linesLeft.quick, "line")} left.{!me.alive && " Only ghosts hear you."}
      </p>
    </>
  );
}

function Draft({ view, me, line, onDone }: Props & { line: LineId; onDone(): void }) {
  const [quick, setQuick] = useState<Quick>({ line, location: line === "alibi" ? me.location : undefined });
  const [sending, setSending] = useState(false);
  const complete = (!takes(line, "player") || quick.playerId) && (!takes(line, "place") || quick.location);
  // The dead can be said to have been seen, and nothing else.
  const players = view.roster.filter(({ id, alive }) => id !== me.id && (alive || line === "seen"));

  async function send() {
    setSending(true);
    if (await act("say", quick)) onDone();
    else setSending(false);
  }

  return (
    <>
      <p class="draft">{inWords(view, quick)}</p>
      <div class="even">
        {takes(line, "player") && (
          <Picker
            label="Who"
            options={players}
            value={quick.playerId}
            onPick={(playerId) => setQuick({ ...quick, playerId })}
          />
        )}
        {takes(line, "place") && (
          <Picker
            label="Where"
            options={view.locations}
            value={quick.location}
            onPick={(location) => setQuick({ ...quick, location })}
          />
        )}
      </div>
      <div class="even">
        <button type="button" onClick={onDone}>
          Back
        </button>
        <button type="button" class="primary" disabled={!complete || sending} onClick={send}>
          Say it
        </button>
      </div>
    </>
  );
}

interface PickerProps {
  label: string;
  options: Named[];
  value: string | undefined;
  onPick(id: string): void;
}

function Picker({ label, options, value = "", onPick }: PickerProps) {
  return (
    <select aria-label={label} value={value} onChange={({ currentTarget }) => onPick(currentTarget.value)}>
      <option value="" disabled>
        {label}?
      </option>
      {options.map(({ id, name }) => (
        <option key={id} value={id}>
          {name}
        </option>
      ))}
    </select>
  );
}

function Typing({ me }: { me: Me }) {
  const [text, setText] = useState("");
  const spent = me.linesLeft.typed < 1;
  return (
    <form
      class="row"
      onSubmit={async (event) => {
        event.preventDefault();
        if (!text.trim()) return;
        setText("");
        if (!(await act("chat", { text }))) setText((since) => since || text);
      }}
    >
      <input
        aria-label="Message"
        placeholder={spent ? "No messages left" : "Type a message"}
        disabled={spent}
        maxLength={MAX_TYPED_LENGTH}
        enterkeyhint="send"
        autocomplete="off"
        value={text}
        onInput={({ currentTarget }) => setText(currentTarget.value)}
      />
      <button type="submit" disabled={spent}>
        Send
      </button>
    </form>
  );
}
