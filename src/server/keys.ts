import { createHash, createHmac, randomBytes, timingSafeEqual } from "node:crypto";
import { CODE_ALPHABET, CODE_LENGTH } from "../engine/code.ts";

export const randomKey = (): string => randomBytes(24).toString("base64url");

/** What is stored in place of a token, a device id or a request id. */
export const digest = (text: string): string =>
  createHash("sha256").update(text).digest("base64url").slice(0, 22);

const NONCE_LENGTH = 12;
const SIGNATURE_LENGTH = 16;

/**
 * Codes and tokens follow from the request's id and the server's secret. So a repeated request gets the
 * same seat, even after a restart, although no token is ever stored.
 */
export class Keys {
  readonly #secret: string;

  constructor(secret: string) {
    this.#secret = secret;
  }

  roomCode(requestId: string, attempt: number): string {
    return this.typable(CODE_LENGTH, "code", requestId, attempt);
  }

  /** Up to 32 characters that can be read aloud and typed, with 5 bits in each. */
  typable(length: number, purpose: string, ...parts: (string | number)[]): string {
    const bytes = this.#sign(purpose, ...parts).subarray(0, length);
    return Array.from(bytes, (byte) => CODE_ALPHABET[byte % CODE_ALPHABET.length]).join("");
  }

  token(code: string, requestId: string): string {
    return this.#sign("token", code, requestId).toString("base64url").slice(0, 32);
  }

  /** An audience id proves itself, so a crowd takes no space in its room. */
  audienceId(code: string, nonce = randomKey().slice(0, NONCE_LENGTH)): string {
    return nonce + this.#sign("audience", code, nonce).toString("base64url").slice(0, SIGNATURE_LENGTH);
  }

  isAudienceId(code: string, id: string): boolean {
    const given = Buffer.from(id);
    const expected = Buffer.from(this.audienceId(code, id.slice(0, NONCE_LENGTH)));
    return given.length === expected.length && timingSafeEqual(given, expected);
  }

  #sign(...parts: (string | number)[]): Buffer {
    return createHmac("sha256", this.#secret).update(JSON.stringify(parts)).digest();
  }
}
