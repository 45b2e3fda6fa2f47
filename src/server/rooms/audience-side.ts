import type { AnyAction } from "../../engine/action.ts";
import type { Refusal } from "../../engine/refusal.ts";
import type { Voice } from "../../engine/room.ts";
import { findMember } from "../../engine/table.ts";
import type { LiveRoom } from "./live-room.ts";

/** All that the side which reads and answers a chat is given of a room. No secret can be reached from it. */
export interface AudienceSide {
  code: string;
  closed(): boolean;
  channel(): string | null;
  /** Whether that person is still in the room. */
  has(memberId: string): boolean;
  view(): object;
  pickOf(viewer: string): unknown;
  send(voice: Voice): Promise<Refusal | undefined>;
  tell(news: AnyAction): Promise<Refusal | undefined>;
}

export function audienceSideOf(live: LiveRoom): AudienceSide {
  const { code, loop, gallery, crowd } = live;
  return {
    code,
    closed: () => loop.room.closed,
    channel: () => loop.room.game.channel?.(loop.room.state.play) ?? null,
    has: (memberId) => Boolean(findMember(loop.room.state.table, memberId)?.person),
    view: () => gallery.view,
    pickOf: (viewer) => loop.room.log.pickOf(viewer),
    send: (voice) => crowd.send(voice),
    tell: (news) => loop.submit({ type: "news", ...news }),
  };
}
