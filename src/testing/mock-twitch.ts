// A server on the loopback address that speaks as much of Twitch's IRC dialect as a chat client needs.
import { once } from "node:events";
import { type WebSocket, WebSocketServer } from "ws";

export interface Chatter {
  id: string;
  name: string;
}

interface Client {
  socket: WebSocket;
  nick: string;
  password: string | undefined;
  channels: Set<string>;
}

const HOST = ":tmi.twitch.tv";
const CAPABILITIES = "twitch.tv/tags twitch.tv/commands twitch.tv/membership";
const ROOM_ID = "1000";
const ESCAPES: Record<string, string> = { "\\": "\\\\", " ": "\\s", ";": "\\:", "\r": "\\r", "\n": "\\n" };

const tagsOf = (tags: Record<string, string>): string =>
  `@${Object.entries(tags)
    .map(
      ([name, value]) => `${name}=${value.replace(/[\\ ;\r\n]/g, (character) => ESCAPES[character] ?? "")}`,
    )
    .join(";")}`;

export class MockTwitch {
  /** Every line that a client has sent. */
  readonly received: string[] = [];
  /** What has been said by clients with a token. */
  readonly said: { channel: string; text: string }[] = [];
  readonly suspended = new Set<string>();
  /** While false, every connection is dropped as it opens. */
  up = true;
  connectionsEver = 0;
  readonly #clients = new Set<Client>();
  readonly #server = new WebSocketServer({ host: "127.0.0.1", port: 0 });
  #messages = 0;
  #pings = 0;

  /** Any other channel doesn't exist, and any other token is refused. */
  constructor(
    readonly channels: string[],
    readonly token = "a-token",
  ) {
    this.#server.on("connection", (socket) => {
      this.connectionsEver++;
      if (!this.up) return socket.terminate();
      const client: Client = { socket, nick: "", password: undefined, channels: new Set() };
      this.#clients.add(client);
      socket.on("close", () => this.#clients.delete(client));
      socket.on("message", (data) => {
        for (const line of String(data).split("\r\n")) if (line) this.#read(client, line);
      });
    });
  }

  async start(): Promise<this> {
    if (!this.#server.address()) await once(this.#server, "listening");
    return this;
  }

  get url(): string {
    const address = this.#server.address();
    return `ws://127.0.0.1:${typeof address === "object" ? address?.port : ""}`;
  }

  /** The nicks of the connections that have joined it. */
  nicksIn(channel: string): string[] {
    return this.#in(channel).map(({ nick }) => nick);
  }

  /** A chat message as Twitch sends it, with all its tags. */
  line(channel: string, { id, name }: Chatter, text: string, tags: Record<string, string> = {}): string {
    const login = /^\w+$/.test(name) ? name.toLowerCase() : `user${id}`;
    const serial = ++this.#messages;
    const all = {
      "badge-info": "",
      badges: "",
      color: "#1E90FF",
      "display-name": name,
      emotes: "",
      "first-msg": "0",
      flags: "",
      id: `00000000-0000-4000-8000-${String(serial).padStart(12, "0")}`,
      mod: "0",
      "returning-chatter": "0",
      "room-id": ROOM_ID,
      subscriber: "0",
      "tmi-sent-ts": String(1_800_000_000_000 + serial),
      turbo: "0",
      "user-id": id,
      "user-type": "",
      ...tags,
    };
    return `${tagsOf(all)} :${login}!${login}@${login}.tmi.twitch.tv PRIVMSG #${channel} :${text}`;
  }

  /** In one frame, to everyone in the channel. */
  send(channel: string, lines: string[]): void {
    for (const client of this.#in(channel)) this.#tell(client, ...lines);
  }

  ban(channel: string, { id, name }: Chatter): void {
    const tags = tagsOf({ "room-id": ROOM_ID, "target-user-id": id });
    this.send(channel, [`${tags} ${HOST} CLEARCHAT #${channel} :${name.toLowerCase()}`]);
  }

  /** Resolves once everyone in the channel has read all that was sent before. */
  async drain(channel: string): Promise<void> {
    const word = `drained-${++this.#pings}`;
    const answers = this.#in(channel).map(
      ({ socket }) =>
        new Promise((resolve) => socket.on("message", (data) => String(data).includes(word) && resolve(0))),
    );
    this.send(channel, [`PING :${word}`]);
    await Promise.all(answers);
  }

  /** Twitch goes on sending for a while after it has said so. */
  askToReconnect(): void {
    for (const client of this.#clients) this.#tell(client, `${HOST} RECONNECT`);
  }

  dropAll(): void {
    for (const client of this.#clients) client.socket.terminate();
    this.#clients.clear();
  }

  async stop(): Promise<void> {
    this.dropAll();
    await new Promise((closed) => this.#server.close(closed));
  }

  #in(channel: string): Client[] {
    return [...this.#clients].filter(({ channels }) => channels.has(channel));
  }

  #tell({ socket }: Client, ...lines: string[]): void {
    socket.send(lines.map((line) => `${line}\r\n`).join(""));
  }

  #read(client: Client, line: string): void {
    const [, command, first = "", rest = ""] = /^(\S+) ?:?(\S*) ?:?(.*)$/.exec(line) ?? [];
    const channel = first.replace("#", "");
    this.received.push(line);
    if (command === "CAP" && first === "LS") this.#tell(client, `${HOST} CAP * LS :${CAPABILITIES}`);
    if (command === "CAP" && first === "REQ") this.#tell(client, `${HOST} CAP * ACK :${rest}`);
    if (command === "PASS") client.password = first;
    if (command === "NICK") this.#logIn(client, first);
    if (command === "PING") this.#tell(client, `${HOST} PONG tmi.twitch.tv :${first}`);
    if (command === "JOIN") this.#join(client, channel);
    if (command === "PART") client.channels.delete(channel);
    if (command === "PRIVMSG" && client.password && client.channels.has(channel))
      this.said.push({ channel, text: rest });
  }

  #logIn(client: Client, nick: string): void {
    if (!/^justinfan\d+$/.test(nick) && client.password !== `oauth:${this.token}`) {
      this.#tell(client, `${HOST} NOTICE * :Login authentication failed`);
      client.socket.close();
      return;
    }
    client.nick = nick;
    const numerics = ["001", "002", "003", "004", "375", "372", "376"];
    this.#tell(client, ...numerics.map((numeric) => `${HOST} ${numeric} ${nick} :-`));
  }

  #join(client: Client, channel: string): void {
    const { nick } = client;
    if (this.suspended.has(channel)) {
      this.#tell(
        client,
        `@msg-id=msg_channel_suspended ${HOST} NOTICE #${channel} :This channel is unavailable.`,
      );
    } else if (this.channels.includes(channel)) {
      client.channels.add(channel);
      const state = tagsOf({ "emote-only": "0", "room-id": ROOM_ID, slow: "0", "subs-only": "0" });
      this.#tell(
        client,
        `:${nick}!${nick}@${nick}.tmi.twitch.tv JOIN #${channel}`,
        `${state} ${HOST} ROOMSTATE #${channel}`,
      );
    }
  }
}
