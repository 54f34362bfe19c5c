import type { ReactNode } from "react";
import type { BlockProps } from "../../engine/blocks.tsx";
import { useLabels } from "../../engine/contexts.ts";
import { Heading } from "../../engine/heading.tsx";
import { ContactList } from "../../ui/contact.tsx";
import { OpeningHours } from "../../ui/opening-hours.tsx";
import { Section } from "../../ui/section.tsx";
import "./contact-details.css";

export default function ContactDetails({ block }: BlockProps<"contact-details">): ReactNode {
  return (
    <Section block={block}>
      <div className="contact-details">
        <ContactList withFax />
        <div className="card">
          <Heading className="card-title">{useLabels().hours.title}</Heading>
          <OpeningHours />
        </div>
      </div>
    </Section>
  );
}
