#!/usr/bin/env node
// React chooses its fast build by this setting, as it loads.
process.env.NODE_ENV ??= "production";
await import("../lib/node/cli.mjs");
