/** 96 bits. `crypto.randomUUID` is missing on a plain-http LAN address. */
export function randomId(): string {
  return btoa(String.fromCharCode(...crypto.getRandomValues(new Uint8Array(12))));
}
