import { chacha20 } from "@noble/ciphers/chacha.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes, utf8ToBytes } from "@noble/hashes/utils.js";

/**
 * A ChaCha20 stream as plain data, so that it is saved with the game. Each purpose gets a stream of its
 * own: watching any number of public draws tells nothing about the secret ones.
 */
export interface Random {
  key: string;
  drawn: number;
}

const NONCE = new Uint8Array(12);
const WORDS_PER_BLOCK = 16;
const BLOCKS_PER_BATCH = 4;
const WORDS_PER_BATCH = WORDS_PER_BLOCK * BLOCKS_PER_BATCH;
const ZEROS = new Uint8Array(WORDS_PER_BATCH * 4);

/** Only a cache: the words follow from `key` and `drawn`. */
const batches = new WeakMap<Random, { index: number; words: DataView }>();

export function randomStream(seed: string, purpose: string): Random {
  return { key: bytesToHex(sha256(utf8ToBytes(JSON.stringify([seed, purpose])))), drawn: 0 };
}

function nextWord(random: Random): number {
  const index = Math.floor(random.drawn / WORDS_PER_BATCH);
  let batch = batches.get(random);
  if (batch?.index !== index) {
    const bytes = chacha20(hexToBytes(random.key), NONCE, ZEROS, undefined, index * BLOCKS_PER_BATCH);
    batch = { index, words: new DataView(bytes.buffer, bytes.byteOffset) };
    batches.set(random, batch);
  }
  return batch.words.getUint32((random.drawn++ % WORDS_PER_BATCH) * 4, true);
}

/** From 0 up to, but not including, 1. */
const fraction = (random: Random): number => nextWord(random) / 2 ** 32;

export const chance = (random: Random, probability: number): boolean => fraction(random) < probability;

/** A whole number from `min` to `max`, both included. */
export function between(random: Random, min: number, max: number): number {
  return min + Math.floor(fraction(random) * (max - min + 1));
}

export function pick<T>(random: Random, items: readonly T[]): T {
  const item = items[between(random, 0, items.length - 1)];
  if (item === undefined) throw new Error("There is nothing to pick from.");
  return item;
}

export function pickWeighted<T>(random: Random, items: readonly T[], weightOf: (item: T) => number): T {
  let left = fraction(random) * items.reduce((sum, item) => sum + weightOf(item), 0);
  for (const item of items) {
    left -= weightOf(item);
    if (left < 0) return item;
  }
  throw new Error("There is nothing with any weight to pick from.");
}

export function shuffled<T>(random: Random, items: readonly T[]): T[] {
  const result: T[] = [];
  for (const item of items) result.splice(between(random, 0, result.length), 0, item);
  return result;
}
