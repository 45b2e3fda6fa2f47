// The page in the wild: it polls `state` once a second and knows only the first set of routes, actions and
// fields. It shares no code with the game, so that a renamed field fails here.
import { expect, test } from "vitest";
import { serve } from "../src/testing/serve.ts";

const ORIGIN = "https://catinlens.com";

async function call(url, route, body) {
  const headers = { "Content-Type": "application/json", Origin: ORIGIN };
  const response = await fetch(`${url}/api/rooms/${route}`, {
    method: "POST",
    headers,
    body: JSON.stringify(body),
  });
  expect(response.headers.get("access-control-allow-origin")).toBe(ORIGIN);
  return { status: response.status, ...(await response.json()) };
}

const [text, number, flag, list] = [String, Number, Boolean, Array].map((type) => expect.any(type));

function checkShape({ status, ...view }) {
  expect(status).toBe(200);
  expect(view).not.toHaveProperty("error");
  expect(view).toMatchObject({
    code: text,
    now: number,
    feed: list,
    taskProgress: { done: number, total: number },
  });
  expect(view.roster[0]).toMatchObject({
    id: text,
    name: text,
    seat: 1,
    isHost: true,
    isBot: false,
    away: flag,
    alive: flag,
  });
  expect(view.roster.every((entry) => "role" in entry === (view.phase === "results"))).toBe(true);
  expect(view.me).toMatchObject({
    location: text,
    tasks: list,
    partners: list,
    moveReadyAt: number,
    emergenciesLeft: number,
  });
  expect(view.here).toMatchObject({ players: list, bodies: list });
  expect(view.meeting !== null).toBe(view.phase === "meeting");
  if (view.meeting)
    expect(view.meeting).toMatchObject({ caller: text, votesOpenAt: number, ends: number, voted: list });
  if (view.sabotage)
    expect(view.sabotage).toMatchObject({
      label: text,
      effect: text,
      fixAt: text,
      fixAtName: text,
      ends: number,
    });
  if (view.phase === "mission")
    expect([view.spectator === null, view.timer > view.now]).toEqual([view.me.alive, true]);
}

function stepToward({ links, me }, goal) {
  const cameFrom = new Map([[goal, goal]]);
  for (const place of cameFrom.keys())
    for (const next of links[place]) if (!cameFrom.has(next)) cameFrom.set(next, place);
  return ["move", { location: cameFrom.get(me.location) }];
}

function decide(view, memory) {
  const { me, here, meeting, sabotage, now } = view;
  if (meeting)
    return (
      me.alive &&
      now >= meeting.votesOpenAt &&
      !meeting.voted.includes(me.id) && ["vote", { targetId: "skip" }]
    );
  const walk = (goal) => now >= me.moveReadyAt && stepToward(view, goal);
  if (me.role === "impostor") {
    if (!memory.sabotaged && now >= me.sabotageReadyAt) return ["sabotage", { type: "lockdown" }];
    if (!memory.killed && now >= me.killReadyAt && here.players[0])
      return ["kill", { targetId: here.players[0].id }];
  }
  if (me.alive && here.bodies.length > 0) return ["report"];
  if (me.alive && sabotage)
    return me.location === sabotage.fixAt ? ["fix-sabotage", {}] : walk(sabotage.fixAt);
  if (me.activeTask) return now >= me.activeTask.readyAt && ["complete-task", { taskId: me.activeTask.id }];
  const [task] = me.tasks;
  return task && (task.location === me.location ? ["start-task", { taskId: task.id }] : walk(task.location));
}

test("a page that knows only the first protocol plays a whole round on the default settings", async () => {
  const server = await serve();
  const { url } = server;
  const seats = [await call(url, "create", { displayName: "Ada", campus: "babcock" })];
  const { code } = seats[0];
  for (const displayName of ["Bolu", "Chidi", "Dami", "Efe"])
    seats.push(await call(url, "join", { code, displayName }));
  const act = ({ sessionToken }, action, payload) =>
    call(url, "action", { code, sessionToken, action, payload });
  checkShape({ status: 200, ...seats[0].room });

  let { room: view } = await act(seats[0], "start", null);
  const done = new Set();
  for (let second = 0; view.phase !== "results" && second < 1200; second++) {
    await server.clock.advance(1000);
    for (const seat of seats) {
      view = await call(url, "state", { code, sessionToken: seat.sessionToken });
      checkShape(view);
      const choice =
        view.phase !== "results" &&
        decide(view, { sabotaged: done.has("sabotage"), killed: done.has("kill") });
      if (!choice) continue;
      expect(await act(seat, ...choice), choice[0]).toMatchObject({ status: 200, room: { code } });
      done.add(choice[0]);
    }
  }
  expect([...done].sort()).toEqual([
    "complete-task",
    "fix-sabotage",
    "kill",
    "move",
    "report",
    "sabotage",
    "start-task",
    "vote",
  ]);
  expect(view.winner).toMatch(/^(crew|impostor)$/);
  expect((await act(seats[0], "restart")).room).toMatchObject({ phase: "lobby", winner: null });
});
