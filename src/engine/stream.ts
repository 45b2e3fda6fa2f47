import { diff, type Patch } from "./patch.ts";
import type { ViewMessage } from "./wire.ts";

/**
 * One viewer's numbered messages. The view is filtered first and compared second, so a patch can't leak,
 * and a viewer whose view didn't change gets no message, so neither can the numbering.
 */
export class ViewStream<View> {
  #sent: View | undefined;
  #count = 0;

  /** `compare` lets streams that are given the same views share the work. */
  constructor(readonly compare: (sent: View, view: View) => Patch | undefined = diff) {}

  /** The number of the last message. */
  get count(): number {
    return this.#count;
  }

  next(view: View): ViewMessage<View> | undefined {
    const sent = this.#sent;
    this.#sent = view;
    if (sent === undefined) return { n: ++this.#count, view };
    const patch = this.compare(sent, view);
    return patch === undefined ? undefined : { n: ++this.#count, patch };
  }

  /** Makes the next message a whole view, for a reader who missed one. */
  forget(): void {
    this.#sent = undefined;
  }
}
