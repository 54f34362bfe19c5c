import { join } from "node:path";
import { contentIn, projectRoot } from "../support/content.ts";

/** The editors' own content. A test of it may only ask what holds for any content that passes the check. */
export const shippedContent = contentIn(join(projectRoot, "content"));
