// Generated from schemas/ by `npm run generate`. These are the files as editors write them.
import type { Authored } from "./fields.ts";

export type Block =
  | AccordionBlock
  | AccreditationsBlock
  | BandFinderBlock
  | BannerBlock
  | BrochureBlock
  | CallToActionBlock
  | CardsBlock
  | CarouselBlock
  | CatalogueBlock
  | ColumnsBlock
  | ContactDetailsBlock
  | DownloadsBlock
  | FormBlock
  | ImageBlock
  | InquiryFormBlock
  | KeyFactsBlock
  | KitCardsBlock
  | MapBlock
  | NewsBlock
  | NoteBlock
  | ReadMoreBlock
  | StepsBlock
  | StickerBlock
  | SuggestionsBlock
  | TableBlock
  | TabsBlock
  | TeamBlock
  | TextBlock
  | TimelineBlock
  | VideoBlock;

/** When a page, a block or an entry is on the site. Both days are included. */
export interface Schedule {
  draft?: boolean;
  from?: string;
  until?: string;
}

/** Notes for the site's owner. */
export interface OwnerNotes {
  placeholder?: Authored<"placeholder">;
  confirm?: Authored<"confirm">;
}

/** What stands around most blocks' own content. */
export interface BlockFrame {
  id?: Authored<"anchor">;
  title?: string;
  intro?: Authored<"markdown">;
  tone?: "plain" | "tinted" | "dark";
  maxWidth?: Authored<"number">;
}

/** Questions that open to show their answers. */
export interface AccordionBlock extends Schedule, OwnerNotes, BlockFrame {
  type: "accordion";
  items?: Questions;
  faq?: Authored<"faq">;
  singleOpen?: boolean;
  firstOpen?: boolean;
}

/** The site's accreditations, and a table of the tests that they cover. */
export interface AccreditationsBlock extends Schedule, OwnerNotes, BlockFrame {
  type: "accreditations";
}

/** A scale of bands. The visitor types a value and sees its band. */
export interface BandFinderBlock extends Schedule, OwnerNotes, BlockFrame {
  type: "band-finder";
  label: string;
  unit: string;
  invalid: string;
  bands: {
    name: string;
    range: string;
    below?: Authored<"number">;
    upTo?: Authored<"number">;
  }[];
}

/** A large opening. As a page's first block, it takes the place of the usual heading. */
export interface BannerBlock extends Schedule, OwnerNotes {
  type: "banner";
  eyebrow?: string;
  heading: string;
  text?: Authored<"markdown">;
  image?: Image;
  actions?: Action[];
  accreditations?: boolean;
  slides?: {
    title: string;
    text: Authored<"phrase">;
    icon?: Authored<"icon">;
    link?: string;
  }[];
  id?: Authored<"anchor">;
}

/** The pages of a brochure as pictures, each with its text. */
export interface BrochureBlock extends Schedule, OwnerNotes, BlockFrame {
  type: "brochure";
  textLabel: string;
  pages: {
    title: string;
    image: Image;
    text: Authored<"markdown">;
    id?: Authored<"anchor">;
  }[];
}

/** A closing invitation with buttons. */
export interface CallToActionBlock extends Schedule, OwnerNotes {
  type: "call-to-action";
  heading: string;
  text?: Authored<"markdown">;
  actions: Action[];
  id?: Authored<"anchor">;
}

/** A grid of cards. A card can lead to a page, open an overlay, or both. */
export interface CardsBlock extends Schedule, OwnerNotes, BlockFrame {
  type: "cards";
  columns?: number;
  cards: {
    title: string;
    text?: Authored<"markdown">;
    icon?: Authored<"icon">;
    image?: Image;
    link?: string;
    overlay?: {
      title: string;
      paragraph?: Authored<"markdown">;
      points: Authored<"phrase">[];
      bgImage: Authored<"picture">;
      action?: Action;
    };
    id?: Authored<"anchor">;
    draft?: boolean;
  }[];
}

/** Slides that wrap around, with arrows and a pause button. */
export interface CarouselBlock extends Schedule, OwnerNotes, BlockFrame {
  type: "carousel";
  label: string;
  variant?: "pictures" | "feature" | "quotes";
  perView?: {
    phone: number;
    tablet: number;
    desktop: number;
  };
  autoplayMs?: Authored<"number">;
  slides: {
    image?: Image;
    title: string;
    text?: Authored<"markdown">;
    placeholder?: Authored<"placeholder">;
  }[];
}

/** Every test and kit that can be asked for, narrowed by typing, sector, standard and accreditation. */
export interface CatalogueBlock extends Schedule, OwnerNotes, BlockFrame {
  type: "catalogue";
}

/** Blocks side by side on a wide screen, and under each other on a phone. */
export interface ColumnsBlock extends Schedule, OwnerNotes, BlockFrame {
  type: "columns";
  columns: {
    blocks: Blocks;
  }[];
}

/** The site's address, phone, fax, e-mail and opening hours. */
export interface ContactDetailsBlock extends Schedule, OwnerNotes, BlockFrame {
  type: "contact-details";
}

/** Files to download, each with its kind and size. */
export interface DownloadsBlock extends Schedule, OwnerNotes, BlockFrame {
  type: "downloads";
  files: {
    label: string;
    file: Authored<"download">;
    text?: string;
    placeholder?: Authored<"placeholder">;
  }[];
}

/** A form of your own. On a test's page, it names that test. */
export interface FormBlock extends Schedule, OwnerNotes, BlockFrame {
  type: "form";
  form: Authored<"form">;
}

/** One picture, with a caption if you like. */
export interface ImageBlock extends Schedule, OwnerNotes, BlockFrame {
  type: "image";
  src: Authored<"picture">;
  alt: string;
  width?: Authored<"number">;
  caption?: Authored<"phrase">;
}

/** The customer inquiry form. */
export interface InquiryFormBlock extends Schedule, OwnerNotes, BlockFrame {
  type: "inquiry-form";
}

/** A row of large figures. */
export interface KeyFactsBlock extends Schedule, OwnerNotes, BlockFrame {
  type: "key-facts";
  facts: Fact[];
}

/** Products as cards that can be added to a quotation, with a table that compares their facts. */
export interface KitCardsBlock extends Schedule, OwnerNotes, BlockFrame {
  type: "kit-cards";
  kits: {
    name: string;
    text: Authored<"markdown">;
    image?: Image;
    facts?: Fact[];
    test?: TestPart;
    id?: Authored<"anchor">;
    draft?: boolean;
  }[];
  comparison?: string;
  action?: Action;
}

/** A map that loads when the visitor asks. */
export interface MapBlock extends Schedule, OwnerNotes, BlockFrame {
  type: "map";
  embed: string;
  showLabel: string;
  notice?: string;
  picture?: Authored<"picture">;
  action?: Action;
}

/** The latest items of the news service. With none, nothing is shown, not even the title. */
export interface NewsBlock extends Schedule, OwnerNotes, BlockFrame {
  type: "news";
  count?: number;
}

/** A short boxed remark that must not be missed. */
export interface NoteBlock extends Schedule, OwnerNotes {
  type: "note";
  kind?: "info" | "caution";
  heading?: string;
  text: Authored<"markdown">;
  id?: Authored<"anchor">;
}

/** Panels with more text behind Read More. One is open at a time. */
export interface ReadMoreBlock extends Schedule, OwnerNotes, BlockFrame {
  type: "read-more";
  panels: {
    title: string;
    text: Authored<"markdown">;
    more?: Authored<"markdown">;
    icon?: Authored<"icon">;
  }[];
}

/** Numbered steps of a process. */
export interface StepsBlock extends Schedule, OwnerNotes, BlockFrame {
  type: "steps";
  layout?: "row" | "list";
  steps: Steps;
}

/** An upright label fixed to the right edge of the window. A page has one at most. */
export interface StickerBlock extends Schedule, OwnerNotes {
  type: "sticker";
  text: string;
  id?: Authored<"anchor">;
}

/** Links to the pages nearest to a mistyped address. It belongs on the page for wrong addresses. */
export interface SuggestionsBlock extends Schedule, OwnerNotes {
  type: "suggestions";
  lead: string;
  id?: Authored<"anchor">;
}

/** A table. The first cell of each row names the row. */
export interface TableBlock extends Schedule, OwnerNotes, BlockFrame {
  type: "table";
  caption: string;
  columns: string[];
  rows: Authored<"phrase">[][];
  note?: Authored<"markdown">;
}

/** Tabs, of which the first is selected. Each holds blocks or shows another page. */
export interface TabsBlock extends Schedule, OwnerNotes, BlockFrame {
  type: "tabs";
  variant?: "standard" | "radio";
  tabs?: {
    label: string;
    id?: Authored<"anchor">;
    test?: TestPart;
    otherNames?: OtherNames;
    blocks?: Blocks;
    page?: Authored<"embed">;
    draft?: boolean;
  }[];
  sector?: string;
}

/** People with their roles. */
export interface TeamBlock extends Schedule, OwnerNotes, BlockFrame {
  type: "team";
  people: {
    role: string;
    name?: string;
    text?: Authored<"markdown">;
    image?: Image;
    placeholder?: Authored<"placeholder">;
  }[];
}

/** Paragraphs, lists and links, with a picture beside them if you like. */
export interface TextBlock extends Schedule, OwnerNotes, BlockFrame {
  type: "text";
  markdown?: Authored<"markdown">;
  file?: Authored<"markdownFile">;
  image?: Image;
  imageSide?: "right" | "left";
}

/** Events along a line of years. The first is active until the visitor picks another. */
export interface TimelineBlock extends Schedule, OwnerNotes, BlockFrame {
  type: "timeline";
  events: {
    date: string;
    title: string;
    text?: Authored<"markdown">;
    id?: Authored<"anchor">;
    draft?: boolean;
  }[];
}

/** A video that loads when the visitor asks, with the same instructions as steps if you like. */
export interface VideoBlock extends Schedule, OwnerNotes, BlockFrame {
  type: "video";
  url?: Authored<"video">;
  setting?: Authored<"videoSetting">;
  playLabel?: string;
  notice?: string;
  picture?: Authored<"picture">;
  steps?: Steps;
}

/** The tests that have no page of their own. */
export interface CatalogueFile {
  tests: {
    code?: string;
    name: string;
    sector: string;
    standards?: Standards;
    turnaround?: string;
    sample?: string;
    price?: Authored<"price">;
    accredited?: boolean | string;
    sampleNeeds?: SampleNeeds;
    documents?: Documents;
    otherNames?: OtherNames;
    product?: boolean;
    action?: Action;
    draft?: boolean;
    confirm?: Authored<"confirm">;
  }[];
}

/** Questions and answers that several pages can share. */
export interface Faq {
  items: Questions;
}

/** A form, which a form block shows. Whatever it does not word itself is worded as in the inquiry form. */
export interface FormFile extends OwnerNotes {
  title: string;
  to?: string;
  fields: AskedFields;
  submit?: string;
  thanks?: string;
  sheet?: boolean;
}

/** The inquiry form, and the wording that all forms share. Whatever you do not word keeps the standard wording. */
export interface InquiryWording {
  fields?: {
    name?: FormField;
    company?: FormField;
    address?: FormField;
    email?: FormField;
    phone?: FormField;
    description?: FormField;
  };
  moreFields?: AskedFields;
  required?: string;
  limit?: string;
  tooLong?: string;
  submit?: string;
  sending?: string;
  thanks?: string;
  failed?: string;
  failedElsewhere?: string;
  backToForm?: string;
  unconfirmed?: string;
  byEmail?: string;
  emailNotice?: string;
  mailSubject?: string;
  mailIntro?: string;
  someRequired?: string;
  optional?: string;
  missing?: string;
  wrongEmail?: string;
  wrongPhone?: string;
  wrongNumber?: string;
  wrongDate?: string;
  wrongChoice?: string;
  unticked?: string;
  choose?: string;
  yes?: string;
  no?: string;
  fileLimits?: string;
  tooManyFiles?: string;
  filesTooLarge?: string;
  wrongFile?: string;
  emptyFile?: string;
  removeFile?: string;
  chooseAgain?: string;
  filesByEmail?: string;
  filesNotNow?: string;
  wrongCount?: string;
  tooManySamples?: string;
  programFile?: string;
  sendWithout?: string;
  tooOften?: string;
  otherForms?: string;
  uploading?: string;
  samples?: string;
  urgent?: string;
  urgentHelp?: string;
  guideTotal?: string;
  guideTotalWithout?: string;
  guideHelp?: string;
  about?: string;
  trap?: string;
  formThanks?: string;
  reference?: string;
  backToSite?: string;
  formSubject?: string;
  mailPage?: string;
  mailCameFrom?: string;
  mailFor?: string;
  mailUrgent?: string;
  mailSuspect?: string;
  mailEarlierForm?: string;
  mailWithoutFiles?: string;
  receipts?: {
    title?: string;
    kept?: string;
    remove?: string;
    removed?: string;
  };
  sheet?: {
    print?: string;
    title?: string;
    instruction?: string;
    reference?: string;
    test?: string;
    needs?: string;
    sample?: string;
    taken?: string;
    place?: string;
    handedIn?: string;
    received?: string;
    signature?: string;
    printBelow?: string;
  };
  hasSheet?: boolean;
  mailLanguage?: string;
}

/** The wording of the buttons and messages that the site adds by itself. Whatever you do not word keeps the standard wording. */
export interface Labels {
  header?: {
    skip?: string;
    menu?: string;
    mainMenu?: string;
    call?: string;
    breadcrumbs?: string;
    loading?: string;
    notice?: string;
    dismiss?: string;
  };
  footer?: {
    contact?: string;
    copyright?: string;
    backToTop?: string;
  };
  consent?: {
    title?: string;
    question?: string;
    accept?: string;
    refuse?: string;
    on?: string;
    off?: string;
  };
  contact?: {
    address?: string;
    phone?: string;
    fax?: string;
    email?: string;
  };
  hours?: {
    title?: string;
    open?: string;
    opensToday?: string;
    opens?: string;
    localTime?: string;
    closed?: string;
    closes?: string;
    reopens?: string;
    firstDay?: string;
  };
  common?: {
    close?: string;
    readMore?: string;
    expand?: string;
    collapse?: string;
    newTab?: string;
    openPage?: string;
    copyLink?: string;
    linkCopied?: string;
    copyFailed?: string;
    whichNumber?: string;
    enlarge?: string;
    openElsewhere?: string;
    videoFailed?: string;
    playVideo?: string;
    kilobytes?: string;
    megabytes?: string;
  };
  slides?: {
    carousel?: string;
    previous?: string;
    next?: string;
    pause?: string;
    play?: string;
    position?: string;
  };
  test?: {
    standards?: string;
    turnaround?: string;
    sample?: string;
    unknownTurnaround?: string;
    related?: string;
    closingHeading?: string;
    closingText?: string;
    code?: string;
    price?: string;
    accredited?: string;
    amount?: string;
    container?: string;
    transport?: string;
    timeLimit?: string;
    documents?: string;
    askFirst?: string;
    notAccredited?: string;
    partlyAccredited?: string;
    name?: string;
    more?: string;
  };
  catalogue?: {
    sector?: string;
    standard?: string;
    allSectors?: string;
    allStandards?: string;
    count?: string;
    none?: string;
    clear?: string;
    find?: string;
    otherSector?: string;
    accreditation?: string;
    anyAccreditation?: string;
    within?: string;
    mixed?: string;
    outside?: string;
    unmarked?: string;
    unstated?: string;
    priceNote?: string;
    print?: string;
  };
  accreditation?: {
    standard?: string;
    body?: string;
    number?: string;
    until?: string;
    certificate?: string;
    scope?: string;
    scopeOfAny?: string;
    claim?: string;
  };
  quotation?: {
    add?: string;
    added?: string;
    addedToast?: string;
    removedToast?: string;
    full?: string;
    request?: string;
    count?: string;
    title?: string;
    remove?: string;
    addAll?: string;
    groupName?: string;
  };
  search?: {
    open?: string;
    label?: string;
    example?: string;
    results?: string;
    none?: string;
    failed?: string;
    fillerWords?: string;
    loading?: string;
    changed?: string;
    noneNear?: string;
  };
  failure?: {
    block?: string;
    title?: string;
    text?: string;
    retry?: string;
    clear?: string;
    cleared?: string;
  };
  news?: {
    all?: string;
    failed?: string;
    feed?: string;
    none?: string;
  };
}

/** The header's menu and the footer's links. */
export interface Navigation {
  menu: {
    label: string;
    link?: string;
    items?: Action[];
  }[];
  inquiry: Action;
  footer: {
    title: string;
    links: Action[];
  }[];
  legal: Action[];
}

/** The news items. The newest is shown first. */
export interface News {
  page?: string;
  items: {
    title: string;
    created: string;
    summary?: string;
    link?: string;
    body?: Authored<"markdown">;
    file?: Authored<"markdownFile">;
    blocks?: Blocks;
    address?: string;
    image?: Authored<"picture">;
    draft?: boolean;
    from?: string;
    until?: string;
    placeholder?: Authored<"placeholder">;
  }[];
}

/** One page of the site. */
export interface Page extends Schedule, OwnerNotes {
  title: string;
  fullTitle?: string;
  heading?: string;
  description: string;
  picture?: Authored<"picture">;
  sharePicture?: Authored<"picture">;
  parent?: string;
  scroll?: "instant" | "animated";
  otherNames?: OtherNames;
  test?: {
    name?: string;
    sector: string;
    standards?: Standards;
    turnaround?: string;
    sample?: string;
    code?: string;
    price?: Authored<"price">;
    accredited?: boolean | string;
    sampleNeeds?: SampleNeeds;
    documents?: Documents;
    product?: boolean;
    action?: Action;
    confirm?: Authored<"confirm">;
  };
  blocks: Blocks;
  nextReview?: string;
}

/** How single pictures are cropped, wherever they are shown. Most need no entry. */
export interface Pictures {
  pictures: {
    file: string;
    focus?: {
      x: Authored<"number">;
      y: Authored<"number">;
    };
    whole?: boolean;
  }[];
}

/** Old addresses that lead on to a page, so that bookmarks keep working. */
export interface Redirects {
  redirects: {
    from: string;
    to: string;
  }[];
  files?: {
    from: string;
    to: string;
  }[];
}

/** What holds for the whole site: its name, look, contact details and services. */
export interface Site {
  name: string;
  description: string;
  logo: {
    src: Authored<"picture">;
    alt: string;
    showsName?: boolean;
    onDark?: Authored<"picture">;
    placeholder?: Authored<"placeholder">;
  };
  icon?: Authored<"picture">;
  sharePicture?: Authored<"picture">;
  font?: string;
  boldFont?: string;
  language: string;
  dateLocale: string;
  translations?: {
    language: string;
    name: string;
    dateLocale?: string;
    confirm?: Authored<"confirm">;
  }[];
  timeZone: string;
  home: string;
  url?: string;
  basePath?: string;
  colours: {
    brand: string;
    accent: string;
    tint: string;
    inDrawings?: {
      brand?: string[];
      accent?: string[];
    };
  };
  contact: {
    phone: string;
    fax?: string;
    email: string;
    shortAddress: string;
    street: string;
    town: string;
    postcode: string;
    country: string;
  };
  social: Action[];
  hours: {
    rows: {
      label: string;
      days?: ("Monday" | "Tuesday" | "Wednesday" | "Thursday" | "Friday" | "Saturday" | "Sunday")[];
      opens?: string;
      closes?: string;
      text?: string;
    }[];
    holidays: {
      name: string;
      date: string;
      until?: string;
      closes?: string;
      opens?: string;
    }[];
    confirm?: Authored<"confirm">;
  };
  notices?: {
    text: Authored<"phrase">;
    from?: string;
    until?: string;
  }[];
  sectors: string[];
  prices?: {
    currency: string;
    note?: string;
    confirm?: Authored<"confirm">;
  };
  accreditations?: {
    id: string;
    name?: string;
    standard: string;
    body?: string;
    number?: string;
    scope?: string;
    symbol?: Authored<"picture">;
    certificate?: Authored<"download">;
    until?: string;
    placeholder?: Authored<"placeholder">;
    confirm?: Authored<"confirm">;
  }[];
  layout: {
    phoneBelowPx: Authored<"number">;
    desktopFromPx: Authored<"number">;
    formWidthPx: Authored<"number">;
    formOffsetPx: Authored<"number">;
  };
  timing: {
    scrollToTopMs: Authored<"number">;
    scrollToFormDelayMs: Authored<"number">;
    toastMs: Authored<"number">;
    loadingDelayMs: Authored<"number">;
    reloadAfterClearingMs: Authored<"number">;
  };
  api: {
    base: string;
    companyCode: string;
    newsPath: string;
    newsImagePath: string;
    inquiryPath: string;
    timeoutMs: Authored<"number">;
    existing?: boolean;
  };
  analytics?: {
    service: "ga4" | "plausible" | "endpoint";
    id?: string;
    url?: string;
  };
  editor?: {
    repository: string;
    url?: string;
    folder?: string;
    branch?: string;
  };
}

/** The blocks to show, from top to bottom. */
export type Blocks = Block[];

/** A picture with its description. */
export interface Image {
  src: Authored<"picture">;
  alt: string;
  width?: Authored<"number">;
  placeholder?: Authored<"placeholder">;
}

/** A link with its wording. */
export interface Action {
  label: string;
  link: string;
  placeholder?: Authored<"placeholder">;
}

/** One fact: what it is, and its value. */
export interface Fact {
  label: string;
  value: Authored<"phrase">;
  confirm?: Authored<"confirm">;
}

/** The questions, in order. */
export type Questions = {
  question: string;
  answer: Authored<"markdown">;
  id?: Authored<"anchor">;
  draft?: boolean;
  confirm?: Authored<"confirm">;
}[];

/** The steps, in order. They are numbered for you. */
export type Steps = {
  title: string;
  text?: Authored<"markdown">;
  icon?: Authored<"icon">;
  image?: Image;
}[];

/** The standards that the test follows. */
export type Standards = string[];

/** What the sample has to be like. */
export interface SampleNeeds {
  amount?: string;
  container?: string;
  transport?: string;
  timeLimit?: string;
}

/** Files that go with the test, such as a request form. */
export type Documents = {
  label: string;
  file: Authored<"download">;
}[];

/** Makes this a test of its own, which the catalogue lists and which can be added to a quotation. */
export interface TestPart {
  name?: string;
  sector?: string;
  standards?: Standards;
  turnaround?: string;
  sample?: string;
  code?: string;
  price?: Authored<"price">;
  accredited?: boolean | string;
  sampleNeeds?: SampleNeeds;
  documents?: Documents;
}

/** Other words that customers use for this. The search finds it by them. */
export type OtherNames = string[];

/** One field of the form. */
export interface FormField {
  label?: string;
  mailLabel?: string;
  example?: string;
  error?: string;
  maxLength?: Authored<"number">;
  required?: boolean;
}

/** The fields, from top to bottom. */
export type AskedFields = {
  name: string;
  label: string;
  kind:
    "text" | "long-text" | "email" | "phone" | "number" | "date" | "choice" | "choices" | "consent" | "file";
  required?: boolean;
  choices?: string[];
  help?: Authored<"phrase">;
  example?: string;
  error?: string;
  mailLabel?: string;
  maxLength?: Authored<"number">;
}[];
