import { expect, onTestFinished } from "vitest";
import { TestServer } from "./test-server.ts";

/** A server for this one test. The test fails if the server reports a fault that it hasn't taken from `faults`. */
export async function serve(env?: Record<string, string>): Promise<TestServer> {
  const server = await new TestServer(env).start();
  onTestFinished(async () => {
    await server.dispose();
    expect(server.faults).toEqual([]);
  });
  return server;
}
