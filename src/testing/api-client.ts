import type { CampusView } from "../games/campus/contract/view.ts";

/** Sends `body` as JSON, unless it is already text. */
export async function post(url: string, route: string, body: unknown, headers: Record<string, string> = {}) {
  const response = await fetch(`${url}/api/rooms/${route}`, {
    method: "POST",
    headers: { "content-type": "application/json", connection: "close", ...headers },
    body: typeof body === "string" ? body : JSON.stringify(body),
  });
  return { status: response.status, headers: response.headers, body: JSON.parse(await response.text()) };
}

async function expectOk(answer: ReturnType<typeof post>) {
  const { status, body } = await answer;
  if (status !== 200) throw new Error(`${status} ${body.reason}: ${body.error}`);
  return body;
}

/** A player who uses the HTTP API. */
export class ApiPlayer {
  readonly code: string;
  readonly sessionToken: string;
  readonly id: string;

  constructor(
    public url: string,
    seat: { code: string; sessionToken: string; playerId: string },
  ) {
    this.code = seat.code;
    this.sessionToken = seat.sessionToken;
    this.id = seat.playerId;
  }

  static async create(url: string, request: object = {}): Promise<ApiPlayer> {
    return new ApiPlayer(url, await expectOk(post(url, "create", { displayName: "Ada", ...request })));
  }

  static async join(url: string, code: string, displayName: string, more: object = {}): Promise<ApiPlayer> {
    return new ApiPlayer(url, await expectOk(post(url, "join", { code, displayName, ...more })));
  }

  get credentials() {
    return { code: this.code, sessionToken: this.sessionToken };
  }

  view(): Promise<CampusView & { now: number }> {
    return expectOk(post(this.url, "state", this.credentials));
  }

  /** Gives the answer, whatever it is. */
  try(action: string, payload?: unknown, requestId?: string) {
    return post(this.url, "action", { ...this.credentials, action, payload, requestId });
  }

  /** Throws if it is refused. */
  async do(action: string, payload?: unknown): Promise<CampusView> {
    return (await expectOk(this.try(action, payload))).room;
  }
}

/** Settings under which nobody has to wait for anything. */
export const NO_WAITING = {
  moveSeconds: 0,
  taskSeconds: 0,
  killCooldownSeconds: 0,
  sabotageCooldownSeconds: 0,
  emergencyCooldownSeconds: 0,
  discussSeconds: 0,
  awaySeconds: 300,
};
