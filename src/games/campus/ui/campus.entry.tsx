import { render } from "preact";
import "../../../client/base.css";
import { ignoreDoubleTaps } from "../../../client/double-tap.ts";
import { loadFontsLate } from "../../../client/fonts.ts";
import { App } from "./App.tsx";
import "./room/room.css";
import { resumeVisit } from "./visit.ts";

const root = document.getElementById("app");
if (root) {
  resumeVisit();
  render(<App />, root);
  ignoreDoubleTaps();
  loadFontsLate();
}
