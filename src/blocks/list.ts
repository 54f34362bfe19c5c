import { onDemand, type Registry } from "../engine/registry.tsx";
import Accordion from "./accordion/accordion.tsx";
import BandFinder from "./band-finder/band-finder.tsx";
import CallToAction from "./call-to-action/call-to-action.tsx";
import Cards from "./cards/cards.tsx";
import Columns from "./columns/columns.tsx";
import ContactDetails from "./contact-details/contact-details.tsx";
import ImageBlock from "./image/image.tsx";
import KeyFacts from "./key-facts/key-facts.tsx";
import Note from "./note/note.tsx";
import Steps from "./steps/steps.tsx";
import Sticker from "./sticker/sticker.tsx";
import Table from "./table/table.tsx";
import Tabs from "./tabs/tabs.tsx";
import Text from "./text/text.tsx";
import { ownBlocks } from "./own.ts";

/** Every block type. One that is heavy, or that few pages have, is loaded only by the pages that show it. */
export const registry: Registry = {
  accordion: Accordion,
  accreditations: onDemand(() => import("./accreditations/accreditations.tsx")),
  "band-finder": BandFinder,
  banner: onDemand(() => import("./banner/banner.tsx")),
  brochure: onDemand(() => import("./brochure/brochure.tsx")),
  "call-to-action": CallToAction,
  cards: Cards,
  carousel: onDemand(() => import("./carousel/carousel.tsx")),
  catalogue: onDemand(() => import("./catalogue/catalogue.tsx")),
  columns: Columns,
  "contact-details": ContactDetails,
  downloads: onDemand(() => import("./downloads/downloads.tsx")),
  form: onDemand(() => import("./form/form.tsx")),
  image: ImageBlock,
  "inquiry-form": onDemand(() => import("./inquiry-form/inquiry-form.tsx")),
  "key-facts": KeyFacts,
  "kit-cards": onDemand(() => import("./kit-cards/kit-cards.tsx")),
  map: onDemand(() => import("./map/map.tsx")),
  news: onDemand(() => import("./news/news.tsx")),
  note: Note,
  "read-more": onDemand(() => import("./read-more/read-more.tsx")),
  steps: Steps,
  sticker: Sticker,
  suggestions: onDemand(() => import("./suggestions/suggestions.tsx")),
  table: Table,
  tabs: Tabs,
  team: onDemand(() => import("./team/team.tsx")),
  text: Text,
  timeline: onDemand(() => import("./timeline/timeline.tsx")),
  video: onDemand(() => import("./video/video.tsx")),
  ...ownBlocks,
};
