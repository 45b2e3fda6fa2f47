// Turns a channel's chat into the audience's actions.
import type { AudienceSide } from "../../../../server/rooms/audience-side.ts";
import type { Heard } from "../../../../server/twitch/reader.ts";
import { Recent } from "../../../../server/twitch/recent.ts";
import { type Command, readCommand, seatFinder } from "../../audience/commands.ts";
import type { CrowdAction } from "../../contract/actions.ts";
import type { Answers } from "./answers.ts";
import { seenOf } from "./seen.ts";
import { chatViewer } from "./viewers.ts";

/** Lines come out of order only by moments. */
const WORDS_REMEMBERED = 10_000;

export interface LastCommand {
  viewer: string;
  name: string;
  /** In our words, not theirs. */
  text: string;
  at: number;
  refused: string | null;
}

interface Surroundings {
  room: AudienceSide;
  answers: Answers;
  epochNow(): number;
  link(code: string): void;
}

export class Relay {
  lastCommand: LastCommand | null = null;
  readonly #lastWords = new Recent<number>(WORDS_REMEMBERED);
  #finder: { view: object; seatOf(who: string): number | undefined } | undefined;

  constructor(readonly around: Surroundings) {}

  hear(heard: Heard): void {
    const command = readCommand(heard.text);
    if (!command) return;
    const { answers, link } = this.around;
    const { userId, name, inCharge } = heard;
    if (command.kind === "points") {
      this.#note(heard, "!points");
      answers.askPoints(chatViewer(userId), name);
    } else if (command.kind === "help" || command.kind === "top") {
      this.#note(heard, `!${command.kind}`);
      answers.ask(command.kind);
    } else if (command.kind === "link") {
      this.#note(heard, "!link", inCharge ? null : "Only the broadcaster or a moderator can link a channel.");
      if (inCharge) link(command.code);
    } else if (!this.#overtaken(heard, command)) this.#play(heard, command);
  }

  #note({ userId, name }: Heard, text: string, refused: string | null = null): LastCommand {
    this.lastCommand = { viewer: chatViewer(userId), name, text, at: this.around.epochNow(), refused };
    return this.lastCommand;
  }

  /** Their last word is the last that they sent, not the last to arrive. */
  #overtaken({ userId, sentAt }: Heard, { kind }: Command): boolean {
    const key = `${kind} ${userId}`;
    if (sentAt === undefined) return false;
    if (sentAt < (this.#lastWords.get(key) ?? 0)) return true;
    this.#lastWords.set(key, sentAt);
    return false;
  }

  #play(heard: Heard, command: Command): void {
    const [sent, words = "!sus"] = this.#actionFor(command) ?? [];
    const noted = this.#note(heard, words, sent ? null : "It names no one player.");
    if (!sent) return;
    this.around.room.send({ by: noted.viewer, name: noted.name, ...sent }).then(
      (refusal) => Object.assign(noted, { refused: refusal?.error ?? null }),
      () => Object.assign(noted, { refused: "The server couldn't take it." }),
    );
  }

  #actionFor(command: Command): [CrowdAction, words: string] | undefined {
    switch (command.kind) {
      case "suspect": {
        const { seat, stake } = command;
        return [{ action: "audience-suspect", payload: { seat, stake } }, `!${seat} ${stake || ""}`.trim()];
      }
      case "winner": {
        const { side, stake, who } = command;
        const seat = who === undefined ? undefined : this.#seatOf(who);
        if (seat) return this.#actionFor({ kind: "suspect", seat, stake });
        return [
          { action: "audience-prediction", payload: { prediction: side, stake } },
          `!${side} ${stake || ""}`.trim(),
        ];
      }
      case "sabotage":
        return [{ action: "audience-sabotage", payload: { type: command.type } }, `!${command.type}`];
      case "sus": {
        const seat = this.#seatOf(command.who);
        return seat === undefined
          ? undefined
          : [{ action: "audience-sus", payload: { seat } }, `!sus ${seat}`];
      }
      default:
        return undefined;
    }
  }

  #seatOf(who: string): number | undefined {
    const view = seenOf(this.around.room);
    if (this.#finder?.view !== view) this.#finder = { view, seatOf: seatFinder(view.roster) };
    return this.#finder.seatOf(who);
  }
}
