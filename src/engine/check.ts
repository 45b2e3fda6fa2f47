import * as z from "zod/mini";
import { malformed, type Refusal } from "./refusal.ts";

const TYPE_NAMES: Record<string, string> = {
  string: "text",
  number: "a number",
  int: "a whole number",
  boolean: "true or false",
  object: "a JSON object",
  array: "a list",
};

/** Checks input from outside, and words the first fault for whoever sent it. */
export function check<T>(schema: z.ZodMiniType<T>, input: unknown, subject: string): T | Refusal {
  // Asking for our own words slows every parse, so only a failure is parsed with them.
  const quick = z.safeParse(schema, input);
  const result = quick.success ? quick : z.safeParse(schema, input, { error: complain });
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  const field = issue?.path.length ? `"${issue.path.join(".")}"` : subject;
  return malformed("bad-input", `${field} ${issue?.message ?? "is not valid"}.`);
}

function complain(issue: z.core.$ZodRawIssue): string {
  const unit = "origin" in issue && issue.origin === "string" ? " characters" : "";
  switch (issue.code) {
    case "invalid_type":
      return `must be ${TYPE_NAMES[issue.expected] ?? issue.expected}`;
    case "too_small":
      return `must be at least ${issue.minimum}${unit}`;
    case "too_big":
      return `must be at most ${issue.maximum}${unit}`;
    case "invalid_value":
      return `must be one of: ${issue.values.join(", ")}`;
    case "unrecognized_keys":
      return `has no field called "${issue.keys[0]?.slice(0, 40)}"`;
    default:
      return "is not valid";
  }
}
