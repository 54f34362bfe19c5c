import { atom, useAtom } from "jotai";
import { type ReactNode, useEffect, useState } from "react";
import { hasApi, isRelative, newsImageAddress } from "../../model/api/addresses.ts";
import type { BlockProps } from "../../engine/blocks.tsx";
import { usePage, useSite } from "../../engine/contexts.ts";
import { Heading } from "../../engine/heading.tsx";
import { type Blog, mediumDate, type NewsCard } from "../../model/api/news.ts";
import { paths } from "../../model/site/routes.ts";
import { Icon } from "../../ui/icon.tsx";
import { Link, NewTabLink } from "../../ui/link.tsx";
import { Section } from "../../ui/section.tsx";
import "./news.css";

// Kept between pages, so that Back finds the page as tall as it was left.
const blogsAtom = atom<Blog[] | "failed" | undefined>(undefined);

const usualCount = 6;

type NewsCardItem = NewsCard & { isFromApi?: boolean };

function NewsListItem({ originalTitle, isFromApi = false, ...card }: NewsCardItem): ReactNode {
  const { created, title, link, reference, summary, route, crop } = card;
  const site = useSite();
  const [hasPicture, setHasPicture] = useState(true);
  const TitleLink = route ? Link : NewTabLink;
  return (
    <li className="card news-card">
      <div className="card-picture">
        {reference && hasPicture && (
          <img
            src={card.src ?? newsImageAddress(site, reference, isFromApi)}
            alt=""
            width={640}
            height={360}
            loading="lazy"
            data-crop={crop}
            onError={() => setHasPicture(false)}
          />
        )}
      </div>
      <p className="fine-print">{mediumDate(created, site.calendar)}</p>
      <Heading className="card-title">
        <TitleLink
          href={route ?? link}
          className="cover-link"
          lang={originalTitle ? undefined : site.languages?.[0]?.language}
        >
          {title}
        </TitleLink>
      </Heading>
      {summary && <p className="side-text">{summary}</p>}
    </li>
  );
}

/** The API's items, with what the content knows of them, and the site's own stories if the API has not got them. */
function mergeNews(fetched: Blog[], own: NewsCard[], isFromApi: boolean): NewsCardItem[] {
  const isSame = (a: NewsCard, b: Blog): boolean =>
    a.link === b.link && (a.originalTitle ?? a.title) === b.title;
  const cards = fetched.map((blog): NewsCardItem => {
    // Another API gives only a picture's name, with no sizes.
    const crop = blog.reference?.endsWith(".svg") ? undefined : "";
    const known = own.find((card) => isSame(card, blog));
    return { ...(known ?? { crop }), ...blog, title: (known ?? blog).title, isFromApi };
  });
  const stories = own.filter((card) => card.route && !fetched.some((blog) => isSame(card, blog)));
  const time = ({ created }: Blog): number => new Date(created).getTime();
  return stories.length > 0 ? [...cards, ...stories].sort((a, b) => time(b) - time(a)) : cards;
}

export default function News({ block }: BlockProps<"news">): ReactNode {
  const site = useSite();
  const { news = [], route } = usePage();
  const [fetched, setBlogs] = useAtom(blogsAtom);
  const { newsPage, labels } = site;
  const isFullList = route === newsPage;
  // Another host's API has news of its own, which the build cannot know.
  const knowsNews = isRelative(site.api.base);
  const hasFailed = fetched === "failed";
  const answered = hasFailed ? undefined : fetched;
  // After a failed call, only the page of all news keeps what it was built with.
  const keepsOwn = knowsNews && !answered && (isFullList || !hasFailed);
  const cards: NewsCardItem[] = keepsOwn ? news : mergeNews(answered ?? [], news, hasApi(site));
  const isEmpty = cards.length === 0;
  const notice = hasFailed
    ? (isEmpty || !knowsNews) && labels.news.failed
    : isEmpty && (answered ?? keepsOwn) && labels.news.none;
  useEffect(() => {
    void import("../../client/api.ts")
      .then(({ fetchNews }) => fetchNews(site))
      .catch(() => undefined)
      .then((blogs) => setBlogs((before) => blogs ?? before ?? "failed"));
  }, [site, setBlogs]);
  return (
    (!isEmpty || isFullList) && (
      <Section block={block}>
        {!isEmpty && (
          <ul className="grid news">
            {cards.slice(0, block.count ?? (isFullList ? undefined : usualCount)).map((card, index) => (
              <NewsListItem key={[index, card.title, card.reference].join()} {...card} />
            ))}
          </ul>
        )}
        {isFullList && notice && <p>{notice}</p>}
        {newsPage && (
          <p>
            <Link
              href={isFullList ? site.routeBase.slice(site.basePath.length) + paths.feed : newsPage}
              className="text-link"
            >
              <span>{isFullList ? labels.news.feed : labels.news.all}</span>
              <Icon icon="arrow-right" />
            </Link>
          </p>
        )}
      </Section>
    )
  );
}
