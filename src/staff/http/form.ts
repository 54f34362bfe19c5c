import { maxBodyBytes, readBody } from "../../server/http/body.ts";
import type { StaffContext } from "../services.ts";

/** The fields of a form that one of the staff's screens has posted. */
export const readStaffForm = async (context: StaffContext): Promise<URLSearchParams> =>
  new URLSearchParams(String(await readBody(context, maxBodyBytes)));
