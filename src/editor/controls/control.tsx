import type { ComponentType } from "react";
import { isTranslated } from "../../core/translate/sources.ts";
import type { Field } from "../../core/schema/field.ts";
import { isSectorName } from "../../core/lab/renaming.ts";
import { SectorNameControl } from "./lab/renaming.tsx";
import { labControls } from "./lab/tests.tsx";
import { controlOfParts, HolidayControl } from "./dates.tsx";
import {
  ChoiceControl,
  ColourControl,
  LineControl,
  SwitchControl,
  TextControl,
  TimeZoneControl,
} from "./inputs.tsx";
import { MediaControl } from "./media.tsx";
import { NumberControl } from "./number.tsx";
import type { ControlProps } from "./props.ts";
import { fileControl, IconControl, LinkControl } from "./references.tsx";
import { wordsAt } from "../../model/content/json.ts";

const DateControl = controlOfParts("date");

/** The control for each kind of field. A field of any other kind gets one by its JSON type. */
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
  time: controlOfParts("time"),
  timeZone: TimeZoneControl,
  until: DateControl,
  phone: LineControl,
};

export function controlFor(field: Field): ComponentType<ControlProps> {
  const { kind = "", schema, value } = field;
  if (isSectorName(field)) return SectorNameControl;
  const known = controls[kind];
  if (kind !== "link" && wordsAt(value).includes("{{")) return TextControl;
  if (known) return known;
  if (schema.enum) return ChoiceControl;
  if (schema.type === "boolean") return SwitchControl;
  if (schema.type === "integer" || schema.type === "number") return NumberControl;
  return isTranslated(kind, schema) ? TextControl : LineControl;
}
