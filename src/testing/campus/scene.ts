// A campus game to write tests as scenes in. Every action goes through the real room.
import { isRefusal, type Refusal } from "../../engine/refusal.ts";
import { type Input, Room } from "../../engine/room.ts";
import type { Time } from "../../engine/time.ts";
import type { Archetype } from "../../games/campus/contract/archetypes.ts";
import type { Replay } from "../../games/campus/contract/replay.ts";
import type { Settings } from "../../games/campus/contract/settings.ts";
import type { CampusView, Me, Task, Twist } from "../../games/campus/contract/view.ts";
import { campusGame } from "../../games/campus/game.ts";
import { replayOf } from "../../games/campus/replay/replay.ts";
import { sameName } from "../../server/words/names.ts";
import { waysToward } from "../../world/graph.ts";

interface Options {
  players?: number;
  bots?: number;
  campus?: string;
  settings?: Partial<Settings>;
  seed?: string;
  /** For the first impostor, and for the first few of `crew`. */
  archetypes?: { impostor?: Archetype; crew?: Archetype[] };
}

/** A refused action throws an error whose message starts with its reason. */
function must<T>(result: T | Refusal): T {
  if (isRefusal(result)) throw new Error(`${result.reason}: ${result.error}`);
  return result;
}

class Stage {
  now: Time = 0;
  readonly room;

  constructor({ campus, settings, seed = "scene" }: Options) {
    const opening = { code: "SCENE2", seed, request: { campus, settings }, now: 0 };
    this.room = must(Room.create(campusGame, opening, { sameName }));
  }

  apply(input: Input): void {
    must(this.room.apply(input, this.now));
  }

  wait(ms: number): void {
    this.now += ms;
    this.room.advance(this.now);
  }

  join(name: string, device: string | null = null): Actor {
    this.apply({ type: "join", name, key: name, device });
    return new Actor(this, `p${this.room.state.table.membersEver}`, name);
  }
}

export class Actor {
  constructor(
    readonly stage: Stage,
    readonly id: string,
    readonly name: string,
  ) {}

  view(): CampusView {
    return this.stage.room.view(this.id, 0);
  }

  get seat(): number | undefined {
    return this.view().roster.find(({ id }) => id === this.id)?.seat;
  }

  get me(): Me {
    const { me } = this.view();
    if (!me) throw new Error(`${this.name} has no seat.`);
    return me;
  }

  do(action: string, payload?: unknown): void {
    this.stage.apply({ type: "action", by: this.id, action, payload });
  }

  /** Time passes as they walk. */
  walkTo(place: string): void {
    while (this.me.location !== place) {
      this.stage.wait(Math.max(0, this.me.moveReadyAt - this.stage.now));
      this.do("move", { location: waysToward(this.view().links, this.me.location, place)[0] });
    }
  }

  doStop(): void {
    const [task] = this.me.tasks;
    if (!task) throw new Error(`${this.name} has no errands left.`);
    this.walkTo(task.location);
    this.do("start-task", { taskId: task.id });
    this.stage.wait((this.me.activeTask?.readyAt ?? 0) - this.stage.now);
    this.do("complete-task", { taskId: task.id });
  }

  /** Does the stops before the one with that twist, and walks to it. */
  reach(twist: Twist): Task {
    while (this.me.tasks[0]?.twist !== twist) this.doStop();
    const [task] = this.me.tasks;
    this.walkTo(task.location);
    return task;
  }

  doErrands(): void {
    while (this.me.tasks.length > 0) this.doStop();
  }

  kill(victim: Actor): void {
    this.do("kill", { targetId: victim.id });
  }

  vote(target: Actor | "skip"): void {
    this.do("vote", { targetId: target === "skip" ? target : target.id });
  }

  goAway(): void {
    this.stage.apply({ type: "presence", id: this.id, away: true });
  }

  comeBack(): void {
    this.stage.apply({ type: "presence", id: this.id, away: false });
  }
}

export function openLobby(options: Options = {}) {
  const stage = new Stage(options);
  const host = stage.join("Player A");
  const guests = [..."BCDEFGHJKMNPQRSTUVW"]
    .slice(0, (options.players ?? 6) - 1)
    .map((letter) => stage.join(`Player ${letter}`));
  if (options.bots) host.do("add-bot", { count: options.bots });
  return {
    host,
    everyone: [host, ...guests],
    join: (name: string, device?: string) => stage.join(name, device),
    wait: (ms: number) => stage.wait(ms),
    now: () => stage.now,
    audience: (): CampusView => stage.room.view(null, 0),
    predict: (by: string, prediction: string) =>
      stage.apply({ type: "crowd", by, action: "audience-prediction", payload: { prediction } }),
    /** Someone in chat, with an id and a name that are both `by`. */
    chat: (by: string, action: string, payload: object) =>
      stage.apply({ type: "crowd", by, name: by, action: `audience-${action}`, payload }),
    hear: (action: string, payload: object) => stage.apply({ type: "news", action, payload }),
    replay: (): Replay =>
      must(replayOf(stage.room.state.play, { ...stage.room.state, log: stage.room.log, epochOffset: 0 })),
    room: stage.room,
    seat: (id: string) => new Actor(stage, id, id),
  };
}

export function startRound(options: Options = {}) {
  const scene = openLobby(options);
  if (options.archetypes) {
    // The same seed deals the same roles, so a rehearsal tells who must pick what.
    const { impostor, crew } = deal(openLobby(options));
    const picks = [options.archetypes.impostor, ...(options.archetypes.crew ?? [])];
    [impostor, ...crew].forEach(({ id }, index) => {
      scene.seat(id).do("archetype", { archetype: picks[index] ?? null });
    });
  }
  return deal(scene);
}

/** Starts a round in a lobby that is already open. */
export function deal(scene: ReturnType<typeof openLobby>) {
  scene.host.do("start");
  const players = scene
    .audience()
    .roster.map(({ id }) => scene.everyone.find((actor) => actor.id === id) ?? scene.seat(id));
  const impostors = players.filter(({ me }) => me.role === "impostor");
  const [impostor] = impostors;
  if (!impostor) throw new Error("The round has no impostor.");
  // The host comes last, so that a test can use up the others and still have a host.
  const crew = players
    .filter(({ me }) => me.role === "crew")
    .sort((a, b) => Number(a === scene.host) - Number(b === scene.host));
  return { ...scene, impostor, impostors, crew };
}
