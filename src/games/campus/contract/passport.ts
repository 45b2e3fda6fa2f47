// What a page may know of a Passport.

export const RECOVERY_CODE_LENGTH = 16;

/** What the rest of a room sees. */
export interface PassportCard {
  level: number;
  title: string;
  reputation: string | null;
  /** Two or three sentences. The first says how many rounds are behind them. */
  lines: string[];
  rival: string | null;
}

/** Counts that only grow. Each `...Right` is a part of the count before it. */
export interface Tally {
  crewRounds: number;
  crewWins: number;
  impostorRounds: number;
  impostorWins: number;
  /** Alive as an impostor, meetings included. */
  impostorSeconds: number;
  /** Attended alive. */
  meetings: number;
  accusedFirst: number;
  /** These four as crew only, since an impostor knows. Skips aren't counted. */
  accusations: number;
  accusationsRight: number;
  votes: number;
  votesRight: number;
  /** Meetings in which they said where they were, and those in which someone backed it. */
  alibis: number;
  alibisBacked: number;
}

/** What its owner sees. */
export interface OwnPassport {
  card: PassportCard;
  hidden: boolean;
  xp: number;
  /** The XP at which this level began, and at which the next does. */
  levelSpan: [from: number, to: number];
  nextTitle: { title: string; level: number } | null;
  clout: number;
  withPeople: Tally;
  againstBots: Tally;
  recoveryCode: string;
  /** The code of the Passport that this one replaced on its device, until that is used. */
  displacedCode: string | null;
}
