import { atom, useAtom } from "jotai";
import { type ReactNode, useEffect, useState } from "react";
import { hasApi, isRelative, newsImageAddress } from "../../client/api-addresses.ts";
import type { BlockProps } from "../../engine/blocks.tsx";
import { usePage, useSite } from "../../engine/contexts.ts";
import { Heading } from "../../engine/heading.tsx";
import { type Blog, mediumDate } from "../../model/news.ts";
import { NewTabLink } from "../../ui/link.tsx";
import { Section } from "../../ui/section.tsx";
import "./news.css";

// Kept between pages, so that Back finds the page as tall as it was left.
const blogsAtom = atom<Blog[] | undefined>(undefined);

const usualCount = 6;

function NewsCard({ blog, isFromApi }: { blog: Blog; isFromApi: boolean }): ReactNode {
  const { created, title, link, reference } = blog;
  const site = useSite();
  const [hasPicture, setHasPicture] = useState(true);
  return (
    <li className="card news-card">
      <div className="card-picture">
        {reference && hasPicture && (
          <img
            src={newsImageAddress(site, reference, isFromApi)}
            alt=""
            width={640}
            height={360}
            loading="lazy"
            onError={() => setHasPicture(false)}
          />
        )}
      </div>
      <p className="fine-print">{mediumDate(created, site.calendar)}</p>
      <Heading className="card-title">
        <NewTabLink href={link} className="cover-link">
          {title}
        </NewTabLink>
      </Heading>
    </li>
  );
}

export default function News({ block }: BlockProps<"news">): ReactNode {
  const site = useSite();
  const { news = [] } = usePage();
  const [fetched, setBlogs] = useAtom(blogsAtom);
  // Another host's API has news of its own, which the build cannot know.
  const blogs = fetched ?? (isRelative(site.api.base) ? news : []);
  useEffect(() => {
    import("../../client/api.ts").then(({ fetchNews }) => fetchNews(site)).then(setBlogs, () => setBlogs([]));
  }, [site, setBlogs]);
  return (
    blogs.length > 0 && (
      <Section block={block}>
        <ul className="grid news">
          {blogs.slice(0, block.count ?? usualCount).map((blog, index) => (
            <NewsCard
              key={[index, blog.title, blog.reference].join()}
              blog={blog}
              isFromApi={hasApi(site) && blogs === fetched}
            />
          ))}
        </ul>
      </Section>
    )
  );
}
