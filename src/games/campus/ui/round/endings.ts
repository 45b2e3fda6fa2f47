import type { EndReason } from "../../contract/view.ts";

export const WHY: Record<EndReason, string> = {
  "impostors-out": "Every impostor is out.",
  "errands-done": "The crew finished every errand.",
  parity: "The impostors equal the living crew.",
  time: "Time ran out before the errands were done.",
};
