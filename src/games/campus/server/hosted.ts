import type { AnyAction } from "../../../engine/action.ts";
import type { HostedGame } from "../../../server/hosted-game.ts";
import { plainText } from "../../../server/words/plain.ts";
import { maskSlurs } from "../../../server/words/slurs.ts";
import { CAMPUSES, DEFAULT_CAMPUS } from "../content/campuses.ts";
import { MAX_TYPED_LENGTH } from "../contract/limits.ts";
import type { PageData } from "../contract/view.ts";
import { campusGame } from "../game.ts";
import { STAMP_PASSPORTS, stamping } from "../passport/entry.ts";
import { PassportOffice } from "./passport-office.ts";
import { passportRoutes } from "./passport-routes.ts";

const data: PageData = {
  campuses: CAMPUSES.map(({ id, name }) => ({ id, name })).sort(
    (a, b) => Number(b.id === DEFAULT_CAMPUS) - Number(a.id === DEFAULT_CAMPUS),
  ),
};

function screen(sent: AnyAction): AnyAction {
  const { action, payload } = sent;
  if (action !== "chat" || typeof payload !== "object" || payload === null || !("text" in payload))
    return sent;
  // What is too long or not text is left for the schema to refuse.
  if (typeof payload.text !== "string" || payload.text.length > MAX_TYPED_LENGTH) return sent;
  return { action, payload: { text: maskSlurs(plainText(payload.text)) } };
}

export const campus: HostedGame = {
  game: campusGame,
  screen,
  open(server) {
    const office = new PassportOffice(server);
    return {
      routes: (app, desk) => passportRoutes(app, desk, office),
      async carryOut({ id, action, payload }) {
        if (action !== STAMP_PASSPORTS) throw new Error(`There is no effect called "${action}".`);
        const passports = await office.stamp(id, stamping.parse(payload).entries);
        return { action: "passports-changed", payload: { passports } };
      },
    };
  },
  pages: [
    {
      paths: ["/", "/game", "/room/:code", "/game/room/:code"],
      entry: "campus",
      title: "CAMP-US",
      description:
        "Crew complete tasks. Impostors sabotage. Nobody knows who. Play on your phone, with no account.",
      data,
    },
    {
      paths: ["/watch/:key"],
      entry: "campus",
      title: "Watch CAMP-US",
      description: "Watch the round live, and say who you think the impostor is.",
      data,
    },
    {
      paths: ["/invite/:key"],
      entry: "campus",
      title: "Your seat in CAMP-US",
      description: "This invite seats one player, and lasts 10 minutes. Play on your phone, with no account.",
      data,
    },
  ],
};
