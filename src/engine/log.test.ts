import { expect, test } from "vitest";
import { RoomLog } from "./log.ts";

test("a crowd that keeps changing its mind stays bounded in the store, and loads as its last word", () => {
  const log = new RoomLog();
  let batches = [];
  let most = 0;
  for (let word = 0; word < 200; word++) {
    for (let viewer = 0; viewer < 500; viewer++) log.setPick(`viewer ${(word % 2) * 500 + viewer}`, word);
    const { picks, picksReplaced } = log.unsaved;
    batches = [...(picksReplaced ? [] : batches), picks];
    most = Math.max(most, batches.length);
    log.markSaved();
  }
  const loaded = new RoomLog({ lines: [], picks: batches });
  expect(most).toBeLessThan(50);
  expect([loaded.pickOf("viewer 0"), loaded.pickOf("viewer 999")]).toEqual([198, 199]);
});
