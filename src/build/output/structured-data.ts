import { serviceOf } from "../../core/lab/facts.ts";
import { unembeddedBlocks, valuesIn } from "../../core/site/resolved-fields.ts";
import type { PageData } from "../../model/site/page-data.ts";
import { plainText } from "../../model/content/rich-text.ts";
import type { LoadedSite } from "../../core/site/loaded-site.ts";
import { absoluteAddress } from "../../core/site/addresses.ts";
import { countryCode } from "./country-code.ts";

const organisationId = ({ shared: { url, basePath } }: LoadedSite): string =>
  `${absoluteAddress({ url, basePath }, "/")}#organisation`;

function organisation(site: LoadedSite): object {
  const { name, description, contact, hours, social, logo, home } = site.shared;
  const { street, town, postcode, country } = contact;
  return {
    "@type": "LocalBusiness",
    "@id": organisationId(site),
    name,
    description,
    url: absoluteAddress(site.shared, home),
    logo: site.isStandIn(logo) ? undefined : absoluteAddress(site.shared, logo.src.src),
    telephone: contact.phone,
    faxNumber: contact.fax,
    email: contact.email,
    address: {
      "@type": "PostalAddress",
      streetAddress: street,
      addressLocality: town,
      postalCode: postcode,
      addressCountry: countryCode(country, site.shared.language),
    },
    sameAs: social.filter((page) => !site.isStandIn(page)).map(({ link }) => link),
    openingHoursSpecification: hours.rows
      .filter(({ opens }) => opens)
      .map(({ days, opens, closes }) => ({
        "@type": "OpeningHoursSpecification",
        dayOfWeek: days,
        opens,
        closes,
      })),
  };
}

/** Search engines take the site's name from this, and look for it on the home page. */
function website({ route }: PageData, site: LoadedSite): object | undefined {
  const { name, home, language } = site.shared;
  const [url, publisher] = [absoluteAddress(site.shared, "/"), { "@id": organisationId(site) }];
  return route === home ? { "@type": "WebSite", name, url, inLanguage: language, publisher } : undefined;
}

function service(page: PageData, site: LoadedSite): object | undefined {
  const offered = serviceOf(page);
  const [url, provider] = [absoluteAddress(site.shared, page.route), { "@id": organisationId(site) }];
  return offered && { ...offered, url, provider };
}

function article({ story, title, description, route }: PageData, site: LoadedSite): object | undefined {
  const [url, image] = [route, site.sharePictures.get(route) ?? ""].map((path) =>
    absoluteAddress(site.shared, path),
  );
  const author = { "@id": organisationId(site) };
  if (!story) return undefined;
  return {
    "@type": "NewsArticle",
    headline: title,
    description,
    datePublished: story.created,
    url,
    image,
    author,
  };
}

function questions(page: PageData, site: LoadedSite): object | undefined {
  const mainEntity = unembeddedBlocks(page.blocks, site.definitions)
    .filter((block) => !site.isStandIn(block))
    .flatMap((block) => valuesIn(block, site.definitions, "questions", "faq").flat())
    .map(({ question, answer }) => ({ name: question, text: plainText(answer) }))
    .filter(({ name, text }) => !site.isStandIn(`${name} ${text}`))
    .map(({ name, text }) => ({ "@type": "Question", name, acceptedAnswer: { "@type": "Answer", text } }));
  return mainEntity.length ? { "@type": "FAQPage", mainEntity } : undefined;
}

function breadcrumbs(page: PageData, site: LoadedSite): object | undefined {
  if (page.breadcrumbs.length === 0) return undefined;
  const itemListElement = [...page.breadcrumbs, { label: page.title, link: page.route }].map(
    ({ label, link }, index) => ({
      "@type": "ListItem",
      position: index + 1,
      name: label,
      item: absoluteAddress(site.shared, link),
    }),
  );
  return { "@type": "BreadcrumbList", itemListElement };
}

/** A page's JSON-LD. Search engines take it as fact, so every placeholder is left out. */
export function structuredData(page: PageData, site: LoadedSite): string {
  const about = site.isStandIn(page.route)
    ? []
    : [service(page, site), article(page, site), questions(page, site)];
  const graph = [organisation(site), website(page, site), ...about, breadcrumbs(page, site)].filter(Boolean);
  return JSON.stringify({ "@context": "https://schema.org", "@graph": graph }, (_name, value: unknown) => {
    const isLeftOut =
      typeof value === "string" ? site.isStandIn(value) : Array.isArray(value) && value.length === 0;
    return isLeftOut ? undefined : value;
  });
}
