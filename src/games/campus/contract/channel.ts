/** Room for a pasted share message. */
export const MAX_CHANNEL_INPUT = 300;
export const CHANNEL_SHAPE = "a Twitch channel's name or link, such as twitch.tv/name";

const NAME = /^[a-z0-9]\w{0,24}$/;
const LINK =
  /(?:^|[\s/(<"])(?:(?:www|m|go|dashboard)\.)?twitch\.tv\/(?:(?:popout|moderator|embed|u)\/)*([^\s/?#.,!)>"]+)/;
const PLAYER = /(?:^|[\s/])player\.twitch\.tv\/\S*[?&]channel=(\w+)/;
/** Twitch's own pages, which sit where a channel's name does. */
const NOT_CHANNELS = /^(videos|directory|settings|downloads|search|subscriptions|inventory|team|p)$/;

/** Finds the channel in what a streamer typed or pasted: `@Name`, `#name`, or any link to it. */
export function readChannel(input: string): string | undefined {
  const text = input
    .normalize("NFKC")
    .replace(/\p{Default_Ignorable_Code_Point}/gu, "")
    .trim()
    .toLowerCase();
  const linked = (PLAYER.exec(text) ?? LINK.exec(text))?.[1];
  const name = linked ?? text.replace(/^[@#/]\s*/, "");
  return NAME.test(name) && !(linked && NOT_CHANNELS.test(linked)) ? name : undefined;
}
