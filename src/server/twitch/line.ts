import type { IrcClient } from "ircv3";
import { type Clock, nextRetry, seconds } from "../../engine/time.ts";
import { Timer } from "../clock.ts";
import type { Pace } from "./pace.ts";

const LOGIN_WITHIN = seconds(15);

/** One try at a connection. */
export interface Attempt {
  irc: IrcClient;
  connect(): void;
  quit(): void;
}

interface Keeper {
  clock: Clock;
  pace: Pace;
  onFault(error: unknown): void;
  open(): Attempt;
  onLogin(irc: IrcClient): void;
  onDown(): void;
}

/** The clients take no port, and add one to the host name. A query swallows it, and Twitch's own address needs none. */
export function targetOf(address: string): { hostName: string; secure: boolean } {
  const { protocol, host, port, pathname } = new URL(address);
  const plain = port === "" && pathname === "/";
  return { hostName: plain ? host : `${host}${pathname}?port=`, secure: protocol === "wss:" };
}

/**
 * Keeps an IRC connection up. Each try is a new client, since the library's own retries never back off from a server
 * that accepts and drops, and it doesn't know RECONNECT.
 */
export class Line {
  #current: Attempt | undefined;
  /** Told to reconnect, and still listening until the new one is. */
  #retiring: Attempt | undefined;
  #wait: number | undefined;
  readonly #timer: Timer;
  #cancelTurn = () => {};

  constructor(readonly keeper: Keeper) {
    this.#timer = new Timer(keeper.clock);
    this.#dial();
  }

  /** Undefined unless it is logged in. */
  get irc(): IrcClient | undefined {
    return this.#current?.irc.isRegistered ? this.#current.irc : undefined;
  }

  /** The new connection does its job. */
  settle(): void {
    this.#wait = undefined;
    this.#retiring?.quit();
    this.#retiring = undefined;
  }

  close(): void {
    this.#cancelTurn();
    this.#timer.cancel();
    this.settle();
    this.#current?.quit();
    this.#current = undefined;
  }

  #dial(): void {
    this.#cancelTurn = this.keeper.pace.inTurn(() => this.#connect());
  }

  #connect(): void {
    const { keeper } = this;
    const attempt = keeper.open();
    const { irc } = attempt;
    const isCurrent = () => this.#current === attempt;
    this.#current = attempt;
    this.#timer.after(LOGIN_WITHIN, () => this.#lose(attempt));

    // The library throws on some odd lines, from inside the socket's own handler, which would end the process.
    const receive = irc.receiveLine.bind(irc);
    irc.receiveLine = (line) => {
      try {
        receive(line);
      } catch (error) {
        keeper.onFault(error);
      }
    };
    irc.onConnect(() => void (isCurrent() || attempt.quit()));
    irc.onRegister(() => {
      if (!isCurrent()) return;
      this.#timer.cancel();
      keeper.onLogin(irc);
    });
    // After the library has started its own retry, which quitting then stops.
    irc.onDisconnect(() => queueMicrotask(() => this.#lose(attempt)));
    irc.onAnyMessage(({ command }) => {
      if (command !== "RECONNECT" || !isCurrent()) return;
      this.#retiring?.quit();
      this.#retiring = attempt;
      this.#current = undefined;
      // At once, unless the last one was told the same before it had done anything.
      if (this.#wait === undefined) this.#dial();
      else this.#timer.after(this.#wait, () => this.#dial());
      this.#wait = nextRetry(this.#wait);
    });
    attempt.connect();
  }

  #lose(attempt: Attempt): void {
    attempt.quit();
    if (this.#retiring === attempt) this.#retiring = undefined;
    if (this.#current !== attempt) return;
    this.#current = undefined;
    this.#wait = nextRetry(this.#wait);
    this.#timer.after(this.#wait, () => this.#dial());
    this.keeper.onDown();
  }
}
