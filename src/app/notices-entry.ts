// Inlined after the boot script, in a site that has notices.
import { showDueNotices } from "./due-notices.ts";

const times = JSON.parse(document.currentScript?.dataset.notices ?? "[]");
showDueNotices(() => times);
