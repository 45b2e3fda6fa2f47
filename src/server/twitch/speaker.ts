import { LogLevel } from "@twurple/chat";
import { IrcClient } from "ircv3";
import { seconds } from "../../engine/time.ts";
import type { TwitchBot } from "../config.ts";
import type { Premises } from "../hosted-game.ts";
import { type Attempt, Line, targetOf } from "./line.ts";
import type { Pace } from "./pace.ts";

/** Over all channels. Twitch allows an account 20 messages in 30 s. */
const SPEAK_EVERY = seconds(3);
export const MAX_MESSAGE = 500;

/** Gives the whole of a message when its turn comes, so that one answers all who have asked by then. */
type Compose = () => Promise<string | undefined>;

/** The bot's own connection. It is apart from reading, so that a bad token costs only the answers. */
export class Speaker {
  /** Twitch turned the token down. It isn't tried again until the server restarts. */
  refused = false;
  readonly #channels = new Map<string, { joined: boolean; cancelJoin(): void }>();
  readonly #turns = new Map<Compose, string>();
  #line: Line | undefined;
  #resting = false;
  #cancelRest = () => {};

  constructor(
    readonly address: string,
    readonly bot: TwitchBot,
    readonly server: Pick<Premises, "clock" | "onFault">,
    readonly pace: Pace,
  ) {}

  canSpeakIn(channel: string): boolean {
    return this.#channels.get(channel)?.joined === true && this.#line?.irc !== undefined;
  }

  mayEnter(channel: string): boolean {
    return this.bot.channels?.includes(channel) ?? true;
  }

  enter(channel: string): void {
    if (this.refused || !this.mayEnter(channel)) return;
    this.#join(channel);
    this.#line ??= new Line({
      clock: this.server.clock,
      pace: this.pace,
      onFault: this.server.onFault,
      open: () => this.#open(),
      onLogin: () => {
        for (const name of this.#channels.keys()) this.#join(name);
        this.#line?.settle();
      },
      onDown() {},
    });
  }

  leave(channel: string): void {
    this.#channels.get(channel)?.cancelJoin();
    if (this.#channels.delete(channel)) this.#line?.irc?.part(`#${channel}`);
    for (const [compose, where] of this.#turns) if (where === channel) this.#turns.delete(compose);
    if (this.#channels.size === 0) this.#hangUp();
  }

  /** Asking again before its turn has come adds nothing. */
  askForTurn(channel: string, compose: Compose): void {
    this.#turns.set(compose, channel);
    void this.#speak();
  }

  close(): void {
    this.#hangUp();
    this.#cancelRest();
  }

  /** Without a connection it is only noted, and joined at the login. */
  #join(channel: string): void {
    const irc = this.#line?.irc;
    const place = { joined: false, cancelJoin() {} };
    this.#channels.get(channel)?.cancelJoin();
    this.#channels.set(channel, place);
    if (!irc) return;
    place.cancelJoin = this.pace.inTurn(() => {
      irc.join(`#${channel}`);
      place.joined = true;
      void this.#speak();
    });
  }

  #hangUp(): void {
    for (const { cancelJoin } of this.#channels.values()) cancelJoin();
    this.#line?.close();
    this.#line = undefined;
  }

  /** Twurple's own client would first check the token over HTTP, with another of Twitch's services. */
  #open(): Attempt {
    const irc = new IrcClient({
      connection: targetOf(this.address),
      credentials: { nick: this.bot.name, password: `oauth:${this.bot.token}` },
      webSocket: true,
      nonConformingCommands: ["004"],
      logger: { minLevel: LogLevel.CRITICAL },
    });
    // It has to join a channel to speak there, and parsing the whole chat a second time would double its cost.
    const receive = irc.receiveLine.bind(irc);
    irc.receiveLine = (line) => void (/^:\S+ PRIVMSG |^@\S+ :\S+ PRIVMSG /.test(line) || receive(line));
    irc.onNotice((_target, _user, text) => {
      if (irc.isRegistered || !/^(Login|Improperly formatted)/i.test(text)) return;
      this.refused = true;
      this.#hangUp();
      this.server.onFault(
        new Error("Twitch refused TWITCH_BOT_TOKEN. Chat is still read, but not answered."),
      );
    });
    return { irc, connect: () => irc.connect(), quit: () => irc.quitAbruptly() };
  }

  async #speak(): Promise<void> {
    const { clock, onFault } = this.server;
    const turn = [...this.#turns].find(([, channel]) => this.canSpeakIn(channel));
    if (!turn || this.#resting) return;
    const [compose, channel] = turn;
    this.#turns.delete(compose);
    this.#resting = true;
    const text = await compose().catch((error) => void onFault(error));
    if (text) this.#line?.irc?.say(`#${channel}`, text);
    this.#cancelRest = clock.at(clock.now() + SPEAK_EVERY, () => {
      this.#resting = false;
      void this.#speak();
    });
  }
}
