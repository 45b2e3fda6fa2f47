/** Remembers at least the last `size` keys, and at most twice as many. */
export class Recent<Value> {
  #new = new Map<string, Value>();
  #old = new Map<string, Value>();

  constructor(readonly size: number) {}

  get(key: string): Value | undefined {
    return this.#new.get(key) ?? this.#old.get(key);
  }

  set(key: string, value: Value): void {
    if (this.#new.size >= this.size) [this.#old, this.#new] = [this.#new, new Map()];
    this.#new.set(key, value);
  }
}

/** A piece cut from a string keeps the whole of it alive, and a chat line is many times the size of an id. */
export const detached = (text: string): string => Buffer.from(text).toString();
