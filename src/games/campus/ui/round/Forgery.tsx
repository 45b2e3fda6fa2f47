import { useState } from "preact/hooks";
import type { Look } from "../../contract/archetypes.ts";
import type { CampusView, Me } from "../../contract/view.ts";
import { nameOf } from "../room/who.ts";
import { act } from "../visit.ts";

const LOOK_WORDS: [Look, string][] = [
  ["busy", "Hard at work"],
  ["prowling", "Only wandering"],
];

/** A Puppeteer can change their mind until a meeting opens. */
export function Forgery({ view, me }: { view: CampusView; me: Me }) {
  const pending = typeof me.forgery === "object" ? me.forgery : null;
  const [picked, setPicked] = useState<string>();
  const targetId = picked ?? pending?.targetId ?? me.id;
  if (me.forgery === "spent") return <p class="muted">Your forgery is spent.</p>;
  return (
    <>
      <p class="micro">Forge the next report</p>
      <select
        aria-label="Whose line to forge"
        value={targetId}
        onChange={({ currentTarget }) => setPicked(currentTarget.value)}
      >
        {view.roster
          .filter(({ alive }) => alive)
          .map(({ id, name }) => (
            <option key={id} value={id}>
              {id === me.id ? "Your own line" : name}
            </option>
          ))}
      </select>
      <div class="pairs">
        {LOOK_WORDS.map(([look, words]) => (
          <button
            key={look}
            type="button"
            aria-pressed={pending?.targetId === targetId && pending.look === look}
            onClick={() => act("forge", { targetId, look })}
          >
            {words}
          </button>
        ))}
      </div>
      {pending && (
        <p class="muted">
          The next report will lie about{" "}
          <bdi>{pending.targetId === me.id ? "you" : nameOf(view, pending.targetId)}</bdi>.
        </p>
      )}
    </>
  );
}
