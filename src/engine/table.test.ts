import { expect, test } from "vitest";
import { openLobby, startRound } from "../testing/campus/scene.ts";
import { minutes } from "./time.ts";

const seats = (view) => view.roster.map(({ seat, name }) => `${seat} ${name}`);

test("seat numbers stay put, and a newcomer takes the first gap", () => {
  const { everyone, join, audience } = openLobby({ players: 3 });
  everyone[1].do("leave");
  expect(seats(audience())).toEqual(["1 Player A", "3 Player C"]);
  join("Zed");
  expect(seats(audience())).toEqual(["1 Player A", "2 Zed", "3 Player C"]);
});

test("twenty fill a room, bots and latecomers included", () => {
  const { host, join } = openLobby({ players: 2, bots: 17 });
  expect(() => host.do("add-bot", { count: 2 })).toThrow("room-full");
  host.do("start");
  join("Late");
  expect(() => join("Later")).toThrow("room-full");
});

test("a bot never takes a person's name", () => {
  const { host, join, audience } = openLobby({ players: 1 });
  join("TUNDE");
  host.do("add-bot");
  expect(audience().roster[2]).toMatchObject({ name: "Chiamaka", isBot: true });
});

test.each(["add-bot", "kick", "approve", "hand-over", "start", "configure", "set-door", "end"])(
  "only the host can %s",
  (action) => {
    const { everyone } = openLobby();
    expect(() => everyone[1].do(action, { targetId: "p3", settings: {}, joinPolicy: "locked" })).toThrow(
      "not-host",
    );
  },
);

test("a kicked device stays out, under any name", () => {
  const { host, join } = openLobby({ players: 1 });
  const pest = join("Pest", "phone");
  host.do("kick", { targetId: pest.id });
  expect(() => pest.do("leave")).toThrow("no-seat");
  expect(() => join("Angel", "phone")).toThrow("kicked");
  expect(join("Pest", "another phone").me).toBeTruthy();
});

test("with approval on, only the host sees who waits, and they have the audience's view", () => {
  const { host, join, audience } = openLobby({ players: 1, settings: { joinPolicy: "approve" } });
  const [bolu, chidi] = [join("Bolu"), join("Chidi")];
  expect(bolu.view()).toEqual(audience());
  expect(JSON.stringify(audience())).not.toContain("Bolu");
  expect(host.view().knocking.map(({ name }) => name)).toEqual(["Bolu", "Chidi"]);
  host.do("approve", { targetId: bolu.id });
  expect([bolu.view().me?.id, chidi.view().me]).toEqual([bolu.id, null]);
  host.do("set-door", { joinPolicy: "open" });
  expect(chidi.view().me).not.toBeNull();
});

test("a room can be locked in mid-round", () => {
  const { host, join } = startRound();
  host.do("set-door", { joinPolicy: "locked" });
  expect(() => join("Late")).toThrow("locked");
});

test("a latecomer watches, and has a seat next round", () => {
  const { host, join, audience } = startRound();
  const late = join("Late");
  expect(late.view()).toEqual(audience());
  expect(audience().roster).toHaveLength(6);
  expect(() => late.do("meeting")).toThrow("not-playing");
  host.do("end");
  expect(seats(late.view())[6]).toBe("7 Late");
});

test("an away host's powers go to someone present, and come back with the host", () => {
  const { host, everyone, audience } = openLobby({ players: 3, bots: 2 });
  everyone[1].goAway();
  host.goAway();
  expect(audience().hostId).toBe(everyone[2].id);
  everyone[1].comeBack();
  expect(audience().hostId).toBe(everyone[2].id);
  everyone[2].do("hand-over", { targetId: everyone[1].id });
  host.comeBack();
  expect(audience().roster.filter(({ isHost }) => isHost)).toEqual([
    expect.objectContaining({ id: host.id }),
  ]);
});

test("a stand-in can remove the owner only after ten minutes", () => {
  const { host, everyone, wait } = openLobby();
  host.goAway();
  expect(() => everyone[1].do("kick", { targetId: host.id })).toThrow("owner");
  wait(minutes(10));
  everyone[1].do("kick", { targetId: host.id });
  expect(everyone[1].me.isHost).toBe(true);
});

test("handing over lasts, and never goes to a bot", () => {
  const { host, everyone } = openLobby({ players: 2, bots: 1 });
  expect(() => host.do("hand-over", { targetId: "p3" })).toThrow("not-present");
  host.do("hand-over", { targetId: everyone[1].id });
  host.goAway();
  host.comeBack();
  expect([host.me.isHost, everyone[1].me.isHost]).toEqual([false, true]);
});

test("a room closes when its last person leaves", () => {
  const { host, join } = openLobby({ players: 1, bots: 4 });
  host.do("leave");
  expect(() => join("Bolu")).toThrow("no-room");
});

test("someone who is declined may ask again", () => {
  const { host, join } = openLobby({ players: 1, settings: { joinPolicy: "approve" } });
  host.do("decline", { targetId: join("Bolu", "phone").id });
  expect(host.view().knocking).toEqual([]);
  join("Bolu", "phone");
  expect(host.view().knocking).toHaveLength(1);
});
