import { campusKit } from "../../testing/campus/kit.ts";
import { conformance } from "../../testing/conformance/suite.ts";

conformance(campusKit);
