// This device's stream, as the server has it.
import { signal } from "@preact/signals";
import { postUntilAnswered } from "../../../../client/connection/http.ts";
import { randomId } from "../../../../client/random-id.ts";
import type { StreamSettings } from "../../contract/settings.ts";
import type { OverlayLayout, OwnStream } from "../../contract/stream.ts";
import { preferences } from "../preferences.ts";

export const ownStream = signal<OwnStream | undefined>(undefined);
/** Why the last request failed. */
export const trouble = signal("");

let turn: Promise<unknown> = Promise.resolve();
let waiting = 0;
let confirmed: OwnStream | undefined;

/** One at a time, so that the last change made is the last one saved. Resolves to whether it was done. */
function call(route: string, body: object, key = preferences.current.peek().streamKey): Promise<boolean> {
  waiting++;
  const done = turn.then(async () => {
    const answer = await postUntilAnswered<OwnStream>(`stream/${route}`, { key, ...body });
    trouble.value = answer.refused?.error ?? "";
    if (!answer.refused) {
      confirmed = answer.reply;
      preferences.update(() => ({ streamKey: key }));
    }
    if (--waiting === 0) ownStream.value = confirmed;
    return !answer.refused;
  });
  turn = done;
  return done;
}

export const openStream = () =>
  call("open", { create: true }, preferences.current.peek().streamKey || randomId() + randomId());

/** Makes this device the owner of a stream that another set up. */
export const adoptStream = (key: string) => call("open", {}, key);

export const replaceOverlay = (overlayKey: string) => call("replace", { overlayKey });

export const changeSettings = (settings: Partial<StreamSettings>) => call("change", { settings });

/** Shown at once, and put back if it can't be saved. */
export function changeLayout(layout: Partial<OverlayLayout>): void {
  const stream = ownStream.peek();
  ownStream.value = stream && { ...stream, layout: { ...stream.layout, ...layout } };
  void call("change", { layout });
}
