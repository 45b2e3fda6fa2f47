// What each strength can think of. All of them see the same, and have the same hands.
import { MAX_PLAYERS, type Strength } from "../contract/limits.ts";

export interface Wits {
  /** False only for `random`, which votes by dice and kills whenever it can. */
  thinks: boolean;
  /** Sets what others say against each other and its own eyes, and works out who could have got there. */
  crossChecks: boolean;
  /** How many others' stories it can follow in one meeting: people first, then the seats after its own. */
  follows: number;
  /** How much of its suspicion it carries from one meeting to the next, from 0 to 1. */
  recall: number;
  /** Lines that it adds to its temperament's, to pass on what it saw. */
  extraLines: number;
  /** How sure it must be to vote someone out, when there is no hurry. The best can afford to need less. */
  needsToBeSure: number;
  /** How much it reads into the report, from 0 to 1. */
  readsReport: number;
  /**
   * Crew: knows that impostors strike as soon as they can, and keeps away from suspects. Impostor: lets others
   * speak first, gives no crew an alibi, and gives its partner a false one.
   */
  cunning: boolean;
}

const DULL = {
  crossChecks: false,
  follows: 0,
  recall: 0,
  extraLines: -1,
  needsToBeSure: 0.6,
  readsReport: 0,
  cunning: false,
};

export const WITS: Record<Strength, Wits> = {
  random: { thinks: false, ...DULL },
  easy: { thinks: true, ...DULL },
  normal: {
    thinks: true,
    crossChecks: true,
    follows: 5,
    recall: 0.6,
    extraLines: -1,
    needsToBeSure: 0.65,
    readsReport: 0.25,
    cunning: false,
  },
  hard: {
    thinks: true,
    crossChecks: true,
    follows: MAX_PLAYERS,
    recall: 1,
    extraLines: 1,
    needsToBeSure: 0.5,
    readsReport: 1,
    cunning: true,
  },
};
