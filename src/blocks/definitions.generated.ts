// Generated from schemas/blocks/ and the blocks' folders by `npm run generate`.
import accordionSchema from "../../schemas/blocks/accordion.schema.json" with { type: "json" };
import accreditationsSchema from "../../schemas/blocks/accreditations.schema.json" with { type: "json" };
import bandFinderSchema from "../../schemas/blocks/band-finder.schema.json" with { type: "json" };
import bannerSchema from "../../schemas/blocks/banner.schema.json" with { type: "json" };
import brochureSchema from "../../schemas/blocks/brochure.schema.json" with { type: "json" };
import callToActionSchema from "../../schemas/blocks/call-to-action.schema.json" with { type: "json" };
import cardsSchema from "../../schemas/blocks/cards.schema.json" with { type: "json" };
import carouselSchema from "../../schemas/blocks/carousel.schema.json" with { type: "json" };
import catalogueSchema from "../../schemas/blocks/catalogue.schema.json" with { type: "json" };
import columnsSchema from "../../schemas/blocks/columns.schema.json" with { type: "json" };
import contactDetailsSchema from "../../schemas/blocks/contact-details.schema.json" with { type: "json" };
import downloadsSchema from "../../schemas/blocks/downloads.schema.json" with { type: "json" };
import formSchema from "../../schemas/blocks/form.schema.json" with { type: "json" };
import imageSchema from "../../schemas/blocks/image.schema.json" with { type: "json" };
import inquiryFormSchema from "../../schemas/blocks/inquiry-form.schema.json" with { type: "json" };
import keyFactsSchema from "../../schemas/blocks/key-facts.schema.json" with { type: "json" };
import kitCardsSchema from "../../schemas/blocks/kit-cards.schema.json" with { type: "json" };
import mapSchema from "../../schemas/blocks/map.schema.json" with { type: "json" };
import newsSchema from "../../schemas/blocks/news.schema.json" with { type: "json" };
import noteSchema from "../../schemas/blocks/note.schema.json" with { type: "json" };
import readMoreSchema from "../../schemas/blocks/read-more.schema.json" with { type: "json" };
import stepsSchema from "../../schemas/blocks/steps.schema.json" with { type: "json" };
import stickerSchema from "../../schemas/blocks/sticker.schema.json" with { type: "json" };
import suggestionsSchema from "../../schemas/blocks/suggestions.schema.json" with { type: "json" };
import tableSchema from "../../schemas/blocks/table.schema.json" with { type: "json" };
import tabsSchema from "../../schemas/blocks/tabs.schema.json" with { type: "json" };
import teamSchema from "../../schemas/blocks/team.schema.json" with { type: "json" };
import textSchema from "../../schemas/blocks/text.schema.json" with { type: "json" };
import timelineSchema from "../../schemas/blocks/timeline.schema.json" with { type: "json" };
import videoSchema from "../../schemas/blocks/video.schema.json" with { type: "json" };
import type { BlockDefinitions } from "../model/content/block-definition.ts";
import accreditationsDefinition from "./accreditations/definition.ts";
import bannerDefinition from "./banner/definition.ts";
import callToActionDefinition from "./call-to-action/definition.ts";
import cardsDefinition from "./cards/definition.ts";
import catalogueDefinition from "./catalogue/definition.ts";
import contactDetailsDefinition from "./contact-details/definition.ts";
import formDefinition from "./form/definition.ts";
import inquiryFormDefinition from "./inquiry-form/definition.ts";
import newsDefinition from "./news/definition.ts";
import noteDefinition from "./note/definition.ts";
import stickerDefinition from "./sticker/definition.ts";

export const shippedBlocks: BlockDefinitions = new Map(
  Object.entries({
    accordion: { schema: accordionSchema },
    accreditations: { ...accreditationsDefinition, schema: accreditationsSchema },
    "band-finder": { schema: bandFinderSchema },
    banner: { ...bannerDefinition, schema: bannerSchema },
    brochure: { schema: brochureSchema },
    "call-to-action": { ...callToActionDefinition, schema: callToActionSchema },
    cards: { ...cardsDefinition, schema: cardsSchema },
    carousel: { schema: carouselSchema },
    catalogue: { ...catalogueDefinition, schema: catalogueSchema },
    columns: { schema: columnsSchema },
    "contact-details": { ...contactDetailsDefinition, schema: contactDetailsSchema },
    downloads: { schema: downloadsSchema },
    form: { ...formDefinition, schema: formSchema },
    image: { schema: imageSchema },
    "inquiry-form": { ...inquiryFormDefinition, schema: inquiryFormSchema },
    "key-facts": { schema: keyFactsSchema },
    "kit-cards": { schema: kitCardsSchema },
    map: { schema: mapSchema },
    news: { ...newsDefinition, schema: newsSchema },
    note: { ...noteDefinition, schema: noteSchema },
    "read-more": { schema: readMoreSchema },
    steps: { schema: stepsSchema },
    sticker: { ...stickerDefinition, schema: stickerSchema },
    suggestions: { schema: suggestionsSchema },
    table: { schema: tableSchema },
    tabs: { schema: tabsSchema },
    team: { schema: teamSchema },
    text: { schema: textSchema },
    timeline: { schema: timelineSchema },
    video: { schema: videoSchema },
  }),
);
