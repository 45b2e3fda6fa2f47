import type { OwnPassport } from "../../games/campus/contract/passport.ts";
import { ApiPlayer, NO_WAITING, post } from "../api-client.ts";

export const ask = (url: string, route: string, body: object) => post(url, `../passport/${route}`, body);

export const keyOf = ({ code, id }: ApiPlayer): string => `the key of ${code} ${id}`;

export async function show(player: ApiPlayer, key = keyOf(player)): Promise<void> {
  const { status, body } = await ask(player.url, "show", { ...player.credentials, key });
  if (status !== 200) throw new Error(`${status} ${body.reason}`);
}

export async function passportOf(url: string, player: ApiPlayer): Promise<OwnPassport> {
  return (await ask(url, "read", { key: keyOf(player) })).body.passport;
}

/** Five people with Passports, in a meeting where one more vote ejects the impostor. `finish` casts it. */
export async function roundAboutToEnd(url: string) {
  const host = await ApiPlayer.create(url, { settings: { ...NO_WAITING, meetingSeconds: 300 } });
  const players = [host];
  for (const name of ["Bo", "Chi", "Dee", "Efe"]) players.push(await ApiPlayer.join(url, host.code, name));
  for (const player of players) await show(player);
  await host.do("start");
  const roles = await Promise.all(players.map(async (player) => (await player.view()).me?.role));
  const impostor = players[roles.indexOf("impostor")];
  if (!impostor) throw new Error("The round has no impostor.");
  const crew = players.filter((player) => player !== impostor);
  await host.do("meeting");
  for (const voter of crew) await voter.do("vote", { targetId: impostor.id });
  const finish = () => impostor.try("vote", { targetId: "skip" }, `the last vote of ${host.code}`);
  return { players, impostor, crew, finish };
}
