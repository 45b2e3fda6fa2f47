import { render } from "preact";
import { loadFontsLate } from "../../../client/fonts.ts";
import { follow } from "./overlay/feed.ts";
import { Overlay } from "./overlay/Overlay.tsx";
import "./overlay/overlay.css";

const root = document.getElementById("app");
if (root) {
  void follow(location.pathname);
  render(<Overlay />, root);
  loadFontsLate();
}
