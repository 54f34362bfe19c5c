// Loaded into a server with --import, so that a test does not sleep through the first pauses between tries at a mail.
import { syncBuiltinESMExports } from "node:module";
import timers from "node:timers/promises";

// Longer times are limits on a connection, which a busy machine needs whole.
const shortened = (ms) => ([1000, 2000, 4000].includes(ms) ? ms / 20 : ms);
const [later, sleep] = [setTimeout, timers.setTimeout];

globalThis.setTimeout = (callback, ms, ...rest) => later(callback, shortened(ms), ...rest);
timers.setTimeout = (ms, ...rest) => sleep(shortened(ms), ...rest);

syncBuiltinESMExports();
