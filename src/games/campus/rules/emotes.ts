import type { Log } from "../../../engine/log.ts";
import { type Refusal, refuse } from "../../../engine/refusal.ts";
import { seconds, waitInWords } from "../../../engine/time.ts";
import { EMOTE_EVERY_SECONDS, EMOTES_PER_MEETING, type Emote } from "../contract/courtroom.ts";
import type { Entries, Play, Player, Round } from "./state.ts";

export const emotesOf = (log: Log<Entries>, round: Round) => log.read("emote", String(round.meetings));

/** Not speech, so a spotlight doesn't stop it. */
export function emote({ state, round, log, now }: Play, player: Player, which: Emote): Refusal | undefined {
  if (!state.settings.emotes) return refuse("switched-off", "This room plays without emotes.");
  if (!player.alive) return refuse("ghost", "Nobody can see a ghost's face.");
  const made = emotesOf(log, round).filter(({ by }) => by === player.id);
  if (made.length >= EMOTES_PER_MEETING)
    return refuse("no-emotes", "You have used all your emotes this meeting.");
  const last = made.at(-1);
  const readyAt = last ? last.at + seconds(EMOTE_EVERY_SECONDS) : now;
  if (now < readyAt) return refuse("cooldown", `You can do that again in ${waitInWords(readyAt, now)}.`);
  log.append("emote", String(round.meetings), { by: player.id, emote: which, at: now });
}
