// Loaded into a command with --import. Its clock then starts at the moment that the file CLOCK_FILE names.
import { readFileSync } from "node:fs";

const shift = Date.parse(readFileSync(process.env.CLOCK_FILE, "utf8")) - Date.now();

globalThis.Date = class extends Date {
  constructor(...given) {
    super(...(given.length > 0 ? given : [Date.now()]));
  }

  static now() {
    return super.now() + shift;
  }
};
