import type { Viewer } from "../../engine/game.ts";
import { type LoopHost, RoomLoop } from "../../engine/loop.ts";
import { noRoom, noSeat, type Room } from "../../engine/room.ts";
import { findMember, type Member, membersOf } from "../../engine/table.ts";
import { seconds, type Time } from "../../engine/time.ts";
import type { Hello } from "../../engine/wire.ts";
import { ApiError } from "../failure.ts";
import { type CarryOut, EffectRunner } from "./effects.ts";
import { Presence } from "./presence.ts";

/** A socket, or a run of long polls. */
export interface Connection {
  readonly viewer: Viewer;
  /** The member's id, or the audience id. */
  readonly slot: string;
  readonly tab: string;
  /** The viewer's view, which may not have changed. */
  offer(view: object): void;
  /** With no error, the client should simply connect again. */
  close(error?: ApiError): void;
}

const MAX_WATCHERS = 500;
const MAX_VISITORS = 1000;
const SLOWEST_BEAT = seconds(10);

const replaced = () => new ApiError(409, "replaced", "Your seat is open in another tab.");

/** A room that is awake on this server: its loop, who is present, and who is connected. */
export class LiveRoom {
  readonly loop: RoomLoop;
  readonly presence: Presence;
  usedAt: Time;
  readonly #effects: EffectRunner;
  readonly #connections = new Map<string, Connection>();
  /** By seat. It outlasts a connection, so that a forgotten tab can't slip in during a gap. */
  readonly #newestTabs = new Map<string, { tab: string; since: number }>();
  /** Addresses that have shown that they know the code. */
  readonly #visitors = new Set<string>();

  constructor(room: Room, revision: number, host: Omit<LoopHost, "onSaved">, carryOut: CarryOut) {
    this.loop = new RoomLoop(room, revision, { ...host, onSaved: () => this.#publish() });
    this.presence = new Presence(this.loop);
    this.#effects = new EffectRunner(this.loop, carryOut);
    this.usedAt = host.clock.now();
  }

  get code(): string {
    return this.loop.room.state.code;
  }

  get connected(): boolean {
    return this.#connections.size > 0;
  }

  /** Often enough that two lost beats don't mark someone away. */
  get beatMs(): number {
    return Math.min(SLOWEST_BEAT, Math.floor(this.loop.room.policy.awayMs / 3));
  }

  /** The time as clients know it. */
  get epochNow(): number {
    const { clock } = this.loop.host;
    return clock.now() + clock.epochOffset;
  }

  /** A view as HTTP sends it. */
  viewNow(viewer: Viewer): object {
    return { ...this.loop.view(viewer), now: this.epochNow };
  }

  memberWithKey(key: string): Member | undefined {
    return membersOf(this.loop.room.state.table).find(({ person }) => person?.key === key);
  }

  knows(address: string): boolean {
    return this.#visitors.has(address);
  }

  noteVisitor(address: string): void {
    if (this.#visitors.size < MAX_VISITORS) this.#visitors.add(address);
  }

  connectionOf(slot: string): Connection | undefined {
    return this.#connections.get(slot);
  }

  /**
   * The newest tab has the connection. A new one claims it, and one that reconnects says since when it has
   * had it, which settles the matter even after a restart.
   */
  connect(connection: Connection, { claim, since = 0 }: Pick<Hello, "claim" | "since">): void {
    const { slot, tab, viewer } = connection;
    const holder = this.#connections.get(slot);
    const newest = this.#newestTabs.get(slot);
    if (!claim && newest && newest.tab !== tab && newest.since >= since) throw replaced();
    if (!holder && viewer === null && this.#connections.size >= MAX_WATCHERS) {
      throw new ApiError(503, "audience-full", "This room has all the watchers that it can take.", 30);
    }
    if (viewer !== null && newest?.tab !== tab)
      this.#newestTabs.set(slot, { tab, since: claim ? this.epochNow : since });
    this.#connections.set(slot, connection);
    holder?.close(holder.tab === tab ? undefined : replaced());
  }

  disconnect(connection: Connection): void {
    if (this.#connections.get(connection.slot) === connection) this.#connections.delete(connection.slot);
  }

  async stop(error?: ApiError): Promise<void> {
    await this.loop.stop();
    await this.#effects.stop();
    this.presence.stop();
    for (const connection of this.#connections.values()) this.#drop(connection, error);
  }

  #drop(connection: Connection, error?: ApiError): void {
    this.disconnect(connection);
    connection.close(error);
  }

  #publish(): void {
    const { room, host } = this.loop;
    this.presence.review();
    this.#effects.review();
    let audienceView: object | undefined;
    for (const connection of this.#connections.values()) {
      const { viewer } = connection;
      try {
        if (room.closed) this.#drop(connection, ApiError.of(noRoom()));
        else if (viewer === null) {
          audienceView ??= this.loop.view(null);
          connection.offer(audienceView);
        } else if (findMember(room.state.table, viewer)?.person) connection.offer(this.loop.view(viewer));
        else this.#drop(connection, ApiError.of(noSeat()));
      } catch (error) {
        host.onFault(error);
      }
    }
  }
}
