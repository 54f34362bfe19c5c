export { apart as default } from "../support/apart.ts";
