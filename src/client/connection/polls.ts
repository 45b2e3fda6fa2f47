import type { PollReply } from "../../engine/wire.ts";
import { NO_ANSWER, post } from "./http.ts";
import type { Receiver, Transport } from "./transport.ts";

/** On top of the time that the server may hold a poll. */
const SLACK_MS = 8000;

/** Long polls, one after another, until one fails or the time is `until`. */
export function startPolls<View>(receiver: Receiver<View>, until: number): Transport {
  let abort = new AbortController();
  let stopped = false;
  let endPause = () => {};

  async function run(): Promise<boolean> {
    let heard = false;
    let after = 0;
    let holdMs = 0;
    while (!stopped && Date.now() < until) {
      abort = new AbortController();
      const answer = await post<PollReply<View>>(
        "rooms/poll",
        { ...receiver.hello(), after },
        holdMs + SLACK_MS,
        abort,
      );
      if (stopped) break;
      if (answer.refused) {
        receiver.refused(answer.refused);
        break;
      }
      const { message, pauseMs } = answer.reply;
      heard = true;
      holdMs = answer.reply.holdMs;
      receiver.welcome(answer.reply);
      if (message) after = receiver.receive(message) ? message.n : 0;
      await new Promise<void>((resolve) => {
        endPause = resolve;
        setTimeout(resolve, pauseMs);
      });
    }
    return heard;
  }

  function stop(): void {
    stopped = true;
    abort.abort();
  }

  // A poll that was in flight when the phone slept or changed network may never be answered.
  return { ended: run(), stop, check: stop, hurry: () => endPause(), send: async () => NO_ANSWER };
}
