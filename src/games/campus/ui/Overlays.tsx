// What opens over any screen, and is fetched only then: the Passport, the replay and the result card.
import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { lazy } from "../../../client/lazy.ts";
import { Sheet } from "../../../client/Sheet.tsx";
import type { CampusView } from "../contract/view.ts";
import { visit } from "./visit.ts";

/** A replay keeps the view that it was opened from, so that Play again doesn't take it away. */
const open = signal<{ show: "passport" } | { show: "replay" | "card"; view: CampusView } | undefined>(
  undefined,
);

const passportScreen = lazy(() => import("./passport/PassportSheet.tsx"));
const replayScreens = lazy(() => import("./replay/Afterwards.tsx"));

export function openPassport(): void {
  open.value = { show: "passport" };
}

export function openReplay(view: CampusView, show: "replay" | "card"): void {
  open.value = { show, view };
}

function close(): void {
  open.value = undefined;
}

export function Overlays() {
  const wanted = open.value;
  const phase = visit.value?.connection.view.value?.phase;
  const inPlay = phase === "mission" || phase === "meeting";
  useEffect(() => {
    if (inPlay) close();
  }, [inPlay]);
  if (!wanted || inPlay) return null;
  const passport = wanted.show === "passport" && passportScreen().value;
  const replay = wanted.show !== "passport" && replayScreens().value;
  if (passport) return <passport.PassportSheet onClose={close} />;
  if (replay) return <replay.Afterwards {...wanted} onClose={close} />;
  return (
    <Sheet title="Opening…" onClose={close}>
      <p class="muted small">If this takes long, check your data and reload the page.</p>
    </Sheet>
  );
}
