import { expect, test } from "vitest";
import { readChannel } from "./channel.ts";

test.each([
  "cat_in_lens",
  " Cat_In_Lens\n",
  "@cat_in_lens",
  "#cat_in_lens",
  "\u200ecat_in_lens",
  "twitch.tv/cat_in_lens",
  "https://www.twitch.tv/Cat_In_Lens/",
  "https://m.twitch.tv/cat_in_lens/home?sr=a",
  "https://www.twitch.tv/popout/cat_in_lens/chat?popout=",
  "https://dashboard.twitch.tv/u/cat_in_lens/stream-manager",
  "https://player.twitch.tv/?channel=cat_in_lens&parent=x",
  "Come and watch me! https://twitch.tv/cat_in_lens.",
])("%j names the channel", (text) => {
  expect(readChannel(text)).toBe("cat_in_lens");
});

test.each([
  "",
  "cat in lens",
  "_cat",
  "x".repeat(26),
  "cat\r\nJOIN #other",
  "a,b",
  "https://twitch.tv/",
  "https://www.twitch.tv/videos/123",
  "https://clips.twitch.tv/FunnyClip",
  "https://youtube.com/cat_in_lens",
  "https://nottwitch.tv/cat",
])("%j names none", (text) => {
  expect(readChannel(text)).toBeUndefined();
});
