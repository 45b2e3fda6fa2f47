import { useRef, useState } from "preact/hooks";
import { readBoot } from "../../../client/boot.ts";
import { device, savedSeat } from "../../../client/device.ts";
import { CODE_LENGTH, MAX_CODE_INPUT, readCode } from "../../../engine/code.ts";
import { MAX_NAME_INPUT } from "../../../engine/name.ts";
import type { PageData } from "../contract/view.ts";
import { openPassport } from "./Overlays.tsx";
import { preferences } from "./preferences.ts";
import { SunlightSwitch } from "./room/SunlightSwitch.tsx";
import { codeInAddress, createRoom, entryNotice, joinRoom, practise, watch } from "./visit.ts";

const { campuses } = readBoot<PageData>().data;

/** For someone who taps Practise before typing a name. */
const PRACTICE_NAME = "Fresher";

export function Entry({ leaving }: { leaving: boolean }) {
  const [typedCode, setTypedCode] = useState(codeInAddress() ?? "");
  const [name, setName] = useState(device.current.peek().name);
  const [busy, setBusy] = useState("");
  const codeField = useRef<HTMLInputElement>(null);
  const nameField = useRef<HTMLInputElement>(null);
  const campus =
    (campuses.find(({ id }) => id === preferences.current.value.campus) ?? campuses[0])?.id ?? "";
  const code = readCode(typedCode);

  function complain(text: string, field: HTMLInputElement | null): void {
    entryNotice.value = text;
    field?.focus();
  }

  async function go(
    button: string,
    needs: { code?: boolean; name?: boolean },
    start: (code: string) => Promise<unknown>,
  ) {
    if (busy) return;
    if (needs.code && !code) {
      return complain(
        `Type the room's code: ${CODE_LENGTH} letters and digits, never 0, O, 1 or I.`,
        codeField.current,
      );
    }
    if (needs.name && !name.trim()) return complain("Type your name first.", nameField.current);
    entryNotice.value = "";
    device.update(() => ({ name }));
    setBusy(button);
    await start(code ?? "");
    setBusy("");
  }

  return (
    <main class={leaving ? "column leaving" : "column"} aria-hidden={leaving}>
      <div class="row spread">
        <h1 class="wordmark">CAMP-US</h1>
        <SunlightSwitch quiet />
      </div>
      <form
        class="stack roomy"
        onSubmit={(event) => {
          event.preventDefault();
          void go("join", { code: true, name: !(code && savedSeat(code)) }, (code) => joinRoom(name, code));
        }}
      >
        <label class="field">
          <span class="micro">Room code</span>
          <input
            class="code-field"
            ref={codeField}
            value={typedCode}
            maxLength={MAX_CODE_INPUT}
            autocapitalize="characters"
            autocomplete="off"
            spellcheck={false}
            onInput={({ currentTarget: { value } }) => {
              // A pasted link or message shrinks to its code. What is being typed is left alone.
              setTypedCode((value.length > typedCode.length + 1 && readCode(value)) || value);
            }}
          />
        </label>
        <label class="field">
          <span class="micro">Your name</span>
          <input
            ref={nameField}
            value={name}
            maxLength={MAX_NAME_INPUT}
            autocomplete="off"
            enterkeyhint="go"
            onInput={({ currentTarget }) => setName(currentTarget.value)}
          />
        </label>
        <div class="row">
          <button type="submit" class="primary grow">
            {busy === "join" ? "Joining…" : "Join room"}
          </button>
          <button type="button" class="watch" onClick={() => go("watch", { code: true }, watch)}>
            {busy === "watch" ? "Opening…" : "Watch"}
          </button>
        </div>
      </form>
      <div class="tagline small">
        {entryNotice.value ? (
          <p class="red" role="alert">
            {entryNotice.value}
          </p>
        ) : (
          <p class="muted">Crew complete tasks. Impostors sabotage. Nobody knows who.</p>
        )}
      </div>
      <div class="stack founding">
        <label class="field">
          <span class="micro">Campus</span>
          <select
            value={campus}
            onChange={({ currentTarget: { value } }) => preferences.update(() => ({ campus: value }))}
          >
            {campuses.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </select>
        </label>
        <div class="pairs small">
          <button type="button" onClick={() => go("create", { name: true }, () => createRoom(name, campus))}>
            {busy === "create" ? "Creating…" : "Create room"}
          </button>
          <button
            type="button"
            onClick={() => go("practise", {}, () => practise(name.trim() || PRACTICE_NAME, campus))}
          >
            {busy === "practise" ? "Starting…" : "Practise with bots"}
          </button>
        </div>
        <button type="button" class="quiet" onClick={openPassport}>
          Your Passport
        </button>
      </div>
    </main>
  );
}
