import type { CampusView, MeetingView } from "../../contract/view.ts";
import { preferences } from "../preferences.ts";
import { nameOf } from "../room/who.ts";
import { inWords } from "./words.ts";

export function ChatLog({ view, meeting: { chat } }: { view: CampusView; meeting: MeetingView }) {
  const pidgin = preferences.current.value.language !== "english";
  return (
    <section class="chat panel">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and a keyboard must be able to */}
      <div class="grow" role="log" aria-label="Chat" tabIndex={0}>
        <div class="stack small">
          {chat.length === 0 && <p class="muted">Nobody has spoken yet.</p>}
          {chat.map((said, index) => {
            const bot = view.roster.some(({ id, isBot }) => id === said.by && isBot);
            return (
              <p key={index} class={said.ghost ? "muted" : ""}>
                <b>
                  <bdi>{nameOf(view, said.by)}</bdi>
                </b>
                {(said.ghost || bot) && <span class="muted"> {said.ghost ? "ghost" : "bot"}</span>}:{" "}
                {"text" in said ? (
                  <bdi>{said.text}</bdi>
                ) : (
                  <span lang={pidgin ? "pcm" : "en"}>{inWords(view, said)}</span>
                )}
              </p>
            );
          })}
        </div>
      </div>
    </section>
  );
}
