// The core's fields, with this site's kinds of block.
import { findField } from "../../core/edit/fields.ts";
import type { Files } from "../../core/edit/files.ts";
import type { Field } from "../../core/schema/field.ts";
import { definitions } from "../setup.ts";
import type { Place } from "../../model/content/place.ts";

export const fieldAt = (place: Place, files: Files): Field => findField(place, files, definitions);

export const fileField = (file: string, files: Files): Field => fieldAt({ file, path: [] }, files);
