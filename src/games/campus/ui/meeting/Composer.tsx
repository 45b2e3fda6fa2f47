import { useState } from "preact/hooks";
import { MAX_TYPED_LENGTH } from "../../contract/limits.ts";
import { plural } from "../../contract/plural.ts";
import { type LineId, QUICK_LINES } from "../../contract/quick-chat.ts";
import type { CampusView, Me, MeetingView } from "../../contract/view.ts";
import { LanguageSwitch } from "../room/LanguageSwitch.tsx";
import { nameOf } from "../room/who.ts";
import { act } from "../visit.ts";
import { Draft, questionFor } from "./Draft.tsx";
import { EmoteButtons } from "./Emotes.tsx";
import { SpotlightButton, useSpotlight } from "./Spotlight.tsx";

/** The other lines are ways of putting "Seen at" and "Saw a kill". */
const BUTTONS: LineId[] = ["accuse", "saw-kill", "defend", "ask", "alibi", "seen", "vouch", "skip"];

interface Props {
  view: CampusView;
  me: Me;
  meeting: MeetingView;
}

export function Composer(props: Props) {
  const { view, me, meeting } = props;
  const [line, setLine] = useState<LineId>();
  const lit = useSpotlight(view, meeting);
  const hushed = lit !== undefined && me.alive && lit.targetId !== me.id;
  const question = questionFor(me, meeting);
  if (line) return <Draft {...props} line={line} hushed={hushed} onDone={() => setLine(undefined)} />;
  return (
    <>
      {view.settings.chat === "text" && <Typing me={me} />}
      <div class="lines small">
        {BUTTONS.map((id) => (
          <button
            key={id}
            type="button"
            class={id === "alibi" && question ? "asked" : ""}
            disabled={me.linesLeft.quick < 1}
            onClick={() => setLine(id)}
          >
            {id === "alibi" && question ? "Answer" : QUICK_LINES[id].label}
          </button>
        ))}
        <LanguageSwitch />
      </div>
      {me.alive && (view.settings.emotes || view.settings.spotlight) && (
        <div class="theatre small">
          {view.settings.emotes && <EmoteButtons me={me} meeting={meeting} />}
          {view.settings.spotlight && <SpotlightButton {...props} busy={lit !== undefined} />}
        </div>
      )}
      <p class="muted small figures">
        {plural(me.linesLeft.quick, "line")} left.{!me.alive && " Only ghosts hear you."}
        {question && ` ${nameOf(view, question.by)} asked where you were.`}
      </p>
    </>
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
