// Each streamer's lasting set-up. A device's key leads to it, and so does its overlay's address.
import * as z from "zod/mini";
import { minutes } from "../../../../engine/time.ts";
import type { Premises } from "../../../../server/hosted-game.ts";
import { digest } from "../../../../server/keys.ts";
import type { AudienceSide } from "../../../../server/rooms/audience-side.ts";
import { type Records, readJson, transact } from "../../../../server/store/records.ts";
import { DEFAULT_SETTINGS } from "../../contract/defaults.ts";
import { someStreamSettings } from "../../contract/settings.ts";
import {
  CORNERS,
  DEFAULT_LAYOUT,
  OVERLAY_KEY_LENGTH,
  type OwnStream,
  PANELS,
  SCALES,
} from "../../contract/stream.ts";

/** The page says again whose room it is each time that it opens. */
const ROOM_REMEMBERED_FOR = minutes(7 * 24 * 60);
const LINK_CODE_LENGTH = 6;

export const someLayout = z.partial(
  z.strictObject({
    corner: z.enum(CORNERS),
    scale: z.number().check(z.minimum(SCALES[0]), z.maximum(SCALES[1])),
    hidden: z.array(z.enum(PANELS)).check(z.maxLength(PANELS.length)),
    language: z.enum(["pidgin", "english"]),
  }),
);

const storedStream = z.object({
  version: z.literal(1),
  /** The hash of its device's key. */
  id: z.string(),
  /** How often its overlay's address has been replaced. */
  replaced: z.int(),
  layout: someLayout,
  settings: someStreamSettings,
  seat: z.nullable(z.object({ code: z.string(), memberId: z.string() })),
});

export type Stream = z.output<typeof storedStream>;

/** Which leaderboard a room plays for. */
export interface Claim {
  board: string | null;
  /** The stream whose room it is, if its channel is another's. */
  unlinked: string | null;
  /** The member whose stream it is. */
  streamer?: string;
  /** The room has its channel from that stream. */
  brought?: boolean;
  /** No stream has the channel, so the newest room to name it plays for its board. */
  ownerless?: boolean;
}

const streamKey = (id: string) => `stream ${id}`;
const overlayKey = (address: string) => `stream-overlay ${digest(address)}`;
const roomKey = (code: string) => `stream-room ${code}`;
const channelKey = (channel: string) => `stream-channel ${channel}`;

const byId = async (records: Records, id: string | undefined) =>
  id === undefined ? undefined : readJson(records, streamKey(id), storedStream);

export const channelBoard = (channel: string): string => `twitch:${channel}`;

export class Streams {
  constructor(readonly server: Pick<Premises, "store" | "keys" | "clock">) {}

  byKey(key: string): Promise<Stream | undefined> {
    return transact(this.server.store, (records) => byId(records, digest(key)));
  }

  byOverlay(address: string): Promise<Stream | undefined> {
    return transact(this.server.store, async (records) =>
      byId(records, await records.get(overlayKey(address))),
    );
  }

  /** A key that has no stream is given one. */
  change(key: string, edit: (stream: Stream) => void): Promise<Stream> {
    return transact(this.server.store, async (records) => {
      const id = digest(key);
      const stream = (await byId(records, id)) ?? {
        version: 1,
        id,
        replaced: 0,
        layout: {},
        settings: {},
        seat: null,
      };
      await records.remove(overlayKey(this.addressOf(stream)));
      edit(stream);
      await records.set(streamKey(id), JSON.stringify(stream), null);
      await records.set(overlayKey(this.addressOf(stream)), id, null);
      return stream;
    });
  }

  addressOf({ id, replaced }: Stream): string {
    return this.server.keys.typable(OVERLAY_KEY_LENGTH, "overlay", id, replaced);
  }

  ownView(stream: Stream): OwnStream {
    const { twitchChannel, streamDelaySeconds, chatSabotage, chatSwaysBots } = {
      ...DEFAULT_SETTINGS,
      ...stream.settings,
    };
    return {
      overlayKey: this.addressOf(stream),
      layout: { ...DEFAULT_LAYOUT, ...stream.layout },
      settings: { twitchChannel, streamDelaySeconds, chatSabotage, chatSwaysBots },
    };
  }

  noteHost(code: string, { id }: Stream): Promise<void> {
    const { store, clock } = this.server;
    return transact(store, (records) => records.set(roomKey(code), id, clock.now() + ROOM_REMEMBERED_FOR));
  }

  /**
   * Anyone can name any channel, so its points go to one stream's room only: the first to name it, until the
   * broadcaster links another. A stream with no channel has a board of its own.
   */
  claimOf(room: Pick<AudienceSide, "code" | "has">, channel: string | null): Promise<Claim> {
    return transact(this.server.store, async (records): Promise<Claim> => {
      const noted = await byId(records, await records.get(roomKey(room.code)));
      const stream = noted?.seat?.code === room.code && room.has(noted.seat.memberId) ? noted : undefined;
      const streamer = stream?.seat?.memberId;
      if (channel === null) return { board: stream ? `stream:${stream.id}` : null, unlinked: null, streamer };
      let owner = await records.get(channelKey(channel));
      const brought = stream?.settings.twitchChannel === channel;
      if (owner === undefined && stream && brought) {
        owner = stream.id;
        await records.set(channelKey(channel), owner, null);
      }
      if (owner !== undefined && owner !== stream?.id)
        return { board: null, unlinked: stream?.id ?? null, streamer, brought };
      return {
        board: channelBoard(channel),
        unlinked: null,
        streamer,
        brought,
        ownerless: owner === undefined,
      };
    });
  }

  linkCodeOf(id: string, channel: string): string {
    return this.server.keys.typable(LINK_CODE_LENGTH, "link", id, channel);
  }

  link(id: string, channel: string): Promise<void> {
    return transact(this.server.store, (records) => records.set(channelKey(channel), id, null));
  }
}
