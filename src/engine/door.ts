// Coming and going.
import { type Refusal, refuse } from "./refusal.ts";
import { findSeat, newMemberId, seatsFree, type Table, type TablePolicy } from "./table.ts";

/** Whether two names read the same. The server's test knows look-alike letters, which takes a large table. */
export type SameName = (a: string, b: string) => boolean;

export interface Arrival {
  name: string;
  key: string;
  device: string | null;
}

/** Those who wait for approval hold no seat, so they have a limit of their own. */
const MAX_KNOCKING = 20;

export const roomFull = (policy: TablePolicy): Refusal =>
  refuse("room-full", `This room is full: it seats ${policy.maxSeats}.`);

export function join(
  table: Table,
  policy: TablePolicy,
  { name, key, device }: Arrival,
  sameName: SameName,
): Refusal | undefined {
  const founder = table.membersEver === 0;
  const approved = founder || policy.joinPolicy === "open";
  if (device !== null && table.barred.includes(device)) {
    return refuse("kicked", "The host removed you from this room.");
  }
  if (!founder && policy.joinPolicy === "locked") return refuse("locked", "The host has locked this room.");
  if (seatsFree(table, policy) < 1) return roomFull(policy);
  if (!approved && table.waiting.filter((waiter) => !waiter.approved).length >= MAX_KNOCKING) {
    return refuse("too-many-waiting", "Too many people are waiting for the host. Try again soon.");
  }
  const inRoom = [...table.seats.filter(({ kind }) => kind !== "left"), ...table.waiting];
  if (inRoom.some((member) => sameName(member.name, name))) {
    return refuse("name-taken", "Someone in this room has that name. Add an initial, or pick another.");
  }
  table.waiting.push({ id: newMemberId(table), name, person: { key, device, awaySince: null }, approved });
}

/** Takes someone out of the room. Their seat, if they have one, goes when the game lets go of the table. */
export function remove(table: Table, id: string, how: "left" | "kicked"): void {
  table.waiting = table.waiting.filter((waiter) => waiter.id !== id);
  const seat = findSeat(table, id);
  if (!seat) return;
  seat.kind = how;
  seat.person = null;
}
