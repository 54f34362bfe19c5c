// Runs a command in a checkout.
import "./bundle.js";

await import(new URL("../bin/labsite.js", import.meta.url).href);
