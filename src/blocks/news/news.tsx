import { atom, useAtom } from "jotai";
import { type ReactNode, useEffect, useState } from "react";
import { newsImageAddress } from "../../client/api-addresses.ts";
import type { BlockProps } from "../../engine/blocks.tsx";
import { useSite } from "../../engine/contexts.ts";
import { Heading } from "../../engine/heading.tsx";
import { type Blog, mediumDate } from "../../model/news.ts";
import { NewTabLink } from "../../ui/link.tsx";
import { Section } from "../../ui/section.tsx";
import "./news.css";

// Kept between pages, so that Back finds the page as tall as it was left.
const blogsAtom = atom<Blog[]>([]);

function NewsCard({ blog: { created, title, link, reference } }: { blog: Blog }): ReactNode {
  const site = useSite();
  const [hasPicture, setHasPicture] = useState(true);
  return (
    <li className="card news-card">
      <div className="card-picture">
        {reference && hasPicture && (
          <img
            src={newsImageAddress(site, reference)}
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
  const [blogs, setBlogs] = useAtom(blogsAtom);
  useEffect(() => {
    import("../../client/api.ts").then(({ fetchNews }) => fetchNews(site)).then(setBlogs, () => setBlogs([]));
  }, [site, setBlogs]);
  return (
    <Section block={block}>
      {blogs.length > 0 && (
        <ul className="grid news">
          {blogs.slice(0, block.count).map((blog, index) => (
            <NewsCard key={`${index} ${blog.reference}`} blog={blog} />
          ))}
        </ul>
      )}
    </Section>
  );
}
