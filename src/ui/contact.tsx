import type { ReactNode } from "react";
import { useSite } from "../engine/contexts.ts";
import type { InterfaceIcon } from "../model/site/page-data.ts";
import { telephoneHref } from "../model/content/wording.ts";
import { Icon } from "./icon.tsx";
import "./contact.css";

export function PhoneLink(): ReactNode {
  const { phone } = useSite().contact;
  return <a href={telephoneHref(phone)}>{phone.replaceAll(" ", "\u00a0").replaceAll("-", "\u2011")}</a>;
}

export function EmailLink(): ReactNode {
  const { email } = useSite().contact;
  return <a href={`mailto:${email}`}>{email}</a>;
}

/** Phone and e-mail links, for when the site itself has failed. */
export function PhoneAndEmail(): ReactNode {
  return (
    <p>
      <PhoneLink /> · <EmailLink />
    </p>
  );
}

export function ContactList({ withFax }: { withFax?: boolean }): ReactNode {
  const { contact, labels } = useSite();
  const { street, town, postcode, country, fax } = contact;
  const rows: [InterfaceIcon, string, ReactNode][] = [
    ["map-pin", labels.contact.address, `${street}, ${town} ${postcode}, ${country}`],
    ["phone", labels.contact.phone, <PhoneLink key="phone" />],
    ["printer", labels.contact.fax, withFax && fax],
    ["mail", labels.contact.email, <EmailLink key="email" />],
  ];
  return (
    <dl className="contact-list one-column">
      {rows.map(
        ([icon, label, value]) =>
          value && (
            <div key={icon}>
              <dt className="fine-print">
                <Icon icon={icon} />
                {label}
              </dt>
              <dd>{value}</dd>
            </div>
          ),
      )}
    </dl>
  );
}
