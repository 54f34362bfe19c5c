import type { ComponentType, ReactNode } from "react";
import { isTranslated } from "../../core/translate/sources.ts";
import { wordsAt } from "../files/place.ts";
import { labControls } from "../lab/tests.tsx";
import {
  ChoiceControl,
  ColourControl,
  HolidayControl,
  inputOfType,
  SwitchControl,
  TextControl,
  TimeZoneControl,
} from "./inputs.tsx";
import { MediaControl } from "./media.tsx";
import type { ControlProps } from "./props.ts";
import { fileControl, IconControl, LinkControl } from "./references.tsx";

const [DateControl, NumberControl, LineControl] = [
  inputOfType("date"),
  inputOfType("number"),
  inputOfType("text"),
];

/** By the kind of field. Any other goes by its type. */
const controls: Record<string, ComponentType<ControlProps> | undefined> = {
  ...labControls,
  colour: ColourControl,
  confirm: TextControl,
  date: DateControl,
  download: MediaControl,
  embed: LinkControl,
  faq: fileControl("faqs"),
  font: MediaControl,
  form: fileControl("forms"),
  from: DateControl,
  holiday: HolidayControl,
  icon: IconControl,
  link: LinkControl,
  markdownFile: fileControl("text"),
  mediaName: MediaControl,
  number: NumberControl,
  picture: MediaControl,
  placeholder: TextControl,
  route: LinkControl,
  text: TextControl,
  time: inputOfType("time"),
  timeZone: TimeZoneControl,
  until: DateControl,
  phone: inputOfType("tel"),
};

export function Control(props: ControlProps): ReactNode {
  const { kind = "", schema, value } = props.field;
  const Known = controls[kind];
  if (kind !== "link" && wordsAt(value).includes("{{")) return <TextControl {...props} />;
  if (Known) return <Known {...props} />;
  if (schema.enum) return <ChoiceControl {...props} />;
  if (schema.type === "boolean") return <SwitchControl {...props} />;
  if (schema.type === "integer" || schema.type === "number") return <NumberControl {...props} />;
  return isTranslated(kind, schema) ? <TextControl {...props} /> : <LineControl {...props} />;
}
