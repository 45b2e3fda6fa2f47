import type { Premises } from "../hosted-game.ts";
import { Pace } from "./pace.ts";
import { ChannelReader, type Listener } from "./reader.ts";
import { Speaker } from "./speaker.ts";

/** Anyone can name a channel, and each is a connection. Twitch lets an account join this many. */
const MAX_CHANNELS = 100;

/** The server's connections to Twitch: one for each channel that a room names, and one for the bot. */
export class Twitch {
  readonly speaker: Speaker | undefined;
  readonly #pace: Pace;
  readonly #readers = new Map<string, ChannelReader>();

  constructor(readonly server: Pick<Premises, "config" | "clock" | "onFault">) {
    const { twitchUrl, twitchBot } = server.config;
    this.#pace = new Pace(server.clock);
    this.speaker = twitchUrl && twitchBot ? new Speaker(twitchUrl, twitchBot, server, this.#pace) : undefined;
  }

  /** Undefined if chat is switched off, or too many channels are being read. */
  listen(channel: string, listener: Listener): ChannelReader | undefined {
    const { twitchUrl } = this.server.config;
    if (twitchUrl && !this.#readers.has(channel) && this.#readers.size < MAX_CHANNELS) {
      this.#readers.set(channel, new ChannelReader(twitchUrl, channel, this.server, this.#pace));
      this.speaker?.enter(channel);
    }
    const reader = this.#readers.get(channel);
    reader?.listeners.add(listener);
    return reader;
  }

  stopListening(channel: string, listener: Listener): void {
    const reader = this.#readers.get(channel);
    if (!reader?.listeners.delete(listener) || reader.listeners.size > 0) return;
    reader.close();
    this.#readers.delete(channel);
    this.speaker?.leave(channel);
  }
}
