// Reads a line of chat as people and their clients send it.
import { POINTS } from "../contract/audience.ts";
import type { SabotageType } from "../contract/sabotages.ts";
import type { Role, RosterEntry } from "../contract/view.ts";

export type Command =
  | { kind: "suspect"; seat: number; stake: number }
  | { kind: "winner"; side: Role; stake: number }
  | { kind: "sus"; who: string }
  | { kind: "sabotage"; type: SabotageType }
  | { kind: "points" | "help" | "top" }
  | { kind: "link"; code: string };

/** Twitch's own limit. */
const MAX_LINE = 500;

const WORDS: [RegExp, (rest: string) => Command | undefined][] = [
  [/^crew(mates?|s)?$/, (rest) => ({ kind: "winner", side: "crew", stake: stakeIn(rest) })],
  [/^imp(ost[oe]r)?s?$/, (rest) => ({ kind: "winner", side: "impostor", stake: stakeIn(rest) })],
  [/^sus(s|pect)?$/, (who) => (who ? { kind: "sus", who } : undefined)],
  [/^lights?(out)?$/, () => ({ kind: "sabotage", type: "lights" })],
  [/^(comm?s|jam)$/, () => ({ kind: "sabotage", type: "comms" })],
  [/^lock(down)?$/, () => ({ kind: "sabotage", type: "lockdown" })],
  [/^(alarm|fire(alarm)?)$/, () => ({ kind: "sabotage", type: "alarm" })],
  [/^(points?|pts)$/, () => ({ kind: "points" })],
  [/^help$/, () => ({ kind: "help" })],
  [/^(top|leaderboard)$/, () => ({ kind: "top" })],
  [/^link$/, (code) => (code ? { kind: "link", code: code.replace(/\W/g, "").toUpperCase() } : undefined)],
];

/** A reply begins with the name that it answers. A phone's keyboard may put a space after the mark. */
const COMMAND = /^(?:@\S+ )?!( ?)(?:#?(\d{1,2})(?![\p{L}\p{N}%]|[.,:/]\d)|([a-z]+)(?!\p{L}))[:,]? ?(.*)$/u;
const STAKE =
  /^(?:(all(?: ?in)?|max)|(\d{1,3}(?:,\d{3})+|\d+(?:\.\d+)?) ?(k)?) ?(?:p|pts?|points?)?(?=[.!?]*(?: |$))/;
/** With a space after the mark, only a line that is nothing but a command counts: "! 3 people died" is talk. */
const BARE = /^(?:[\d,]+k?|all|max)?[.!?]*$/;

/** Clients add unseen characters and spaces to get past the filter on repeats. */
const tidy = (text: string): string =>
  text
    .normalize("NFKC")
    .replace(/[\p{Default_Ignorable_Code_Point}\u2800]/gu, "")
    .replace(/\s+/g, " ")
    .trim()
    .toLowerCase();

/** Undefined for ordinary talk. */
export function readCommand(line: string): Command | undefined {
  if (!/[!！]/.test(line)) return undefined;
  const [, spaced, seat, word = "", rest = ""] = COMMAND.exec(tidy(line.slice(0, MAX_LINE))) ?? [];
  const command: Command | undefined = seat
    ? { kind: "suspect", seat: Number(seat), stake: stakeIn(rest) }
    : WORDS.find(([spelling]) => spelling.test(word))?.[1](rest);
  return !spaced || command?.kind === "sus" || BARE.test(rest) ? command : undefined;
}

/** What can't be read as a stake leaves the prediction standing with none. */
function stakeIn(rest: string): number {
  const [, everything, figure = "0", thousands] = STAKE.exec(rest) ?? [];
  const stake = everything ? POINTS.maxStake : Number(figure.replace(/,/g, "")) * (thousands ? 1000 : 1);
  return Math.min(POINTS.maxStake, Math.floor(stake));
}

const lettersOf = (text: string): string => text.replace(/[^\p{L}\p{N}\p{M}\p{So}]/gu, "");
/** Few keyboards have the dots and tones of Yoruba and Igbo, or the hooked letters of Hausa. */
const unaccented = (text: string): string =>
  text
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .replace(/[ɓɗƙƴ]/g, (letter) => "bdky".charAt("ɓɗƙƴ".indexOf(letter)));

const MOST_WORDS_IN_A_NAME = 4;

type Suspect = Pick<RosterEntry, "seat" | "name" | "alive">;

/**
 * Gives a way to find the seat that `!sus` names: by number, by name, or by a start that only one living player's
 * name has. Talk may follow it.
 */
export function seatFinder(roster: Suspect[]): (who: string) => number | undefined {
  const players = roster.map(({ seat, name, alive }) => {
    const exact = lettersOf(tidy(name));
    return { seat, alive, exact, plain: unaccented(exact) };
  });
  return (who) => {
    const number = Number(/^(?:#|no\.? ?|seat )?(\d{1,2})(?![\p{L}\p{N}])/u.exec(who)?.[1]);
    if (players.some(({ seat }) => seat === number)) return number;
    const words = who.split(" ").slice(0, MOST_WORDS_IN_A_NAME);
    for (let count = words.length; count > 0; count--) {
      const exact = lettersOf(words.slice(0, count).join(""));
      const plain = unaccented(exact);
      const [found, second] =
        [
          players.filter((player) => player.exact === exact),
          players.filter((player) => player.plain === plain),
          players.filter((player) => player.alive && player.plain.startsWith(plain)),
        ].find((matches) => matches.length > 0) ?? [];
      if (found && plain) return second ? undefined : found.seat;
    }
    return undefined;
  };
}
