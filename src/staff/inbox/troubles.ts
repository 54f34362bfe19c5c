// What is wrong with the server, in the words of the people who read the inquiries.
import { formatCount } from "../../core/problems/phrasing.ts";
import { storedIds } from "../../server/inquiries/archive.ts";
import type { StaffServices } from "../services.ts";

export interface Trouble {
  text: string;
  severity: "error" | "warning";
  maySendAgain?: boolean;
}

export const countInquiries = (count: number): string => formatCount(count, "inquiry", "inquiries");

const storageWords = {
  low: "The server's disk is nearly full. Inquiries still come in, but not with files. Have someone make room, or erase old inquiries.",
  failing:
    "The server cannot store inquiries, so visitors are being turned away. Its disk may be full. Tell whoever runs it at once.",
};

export async function troublesOf({ server, data }: StaffServices): Promise<Trouble[]> {
  const [{ courier } = {}, failure] = [server.services(), server.publisher?.failure];
  const [storage, setAside] = [await server.inbox.state(), await server.inbox.countSetAside()];
  const waiting = courier?.state === "failing" ? (await storedIds(data, "pending")).length : 0;
  const troubles: (Trouble | false)[] = [
    storage !== "ok" && { severity: "error", text: storageWords[storage] },
    !courier && {
      severity: "warning",
      text: "This server has no mail server, so nobody is told of a new inquiry. Look here often.",
    },
    waiting > 0 && {
      severity: "error",
      text: `Mail is not going out, so nobody has been told of ${countInquiries(waiting)}. Nothing is lost: all are here, and the server keeps trying.`,
      maySendAgain: true,
    },
    setAside > 0 && {
      severity: "error",
      text: `${countInquiries(setAside)} could not be mailed, and the server has stopped trying. Each says why.`,
      maySendAgain: Boolean(courier),
    },
    failure !== undefined && {
      severity: "warning",
      text: `Changes to the site are not reaching visitors. ${failure.text.split("\n\n")[0]?.replaceAll("\n", " ")}`,
    },
  ];
  return troubles.filter((trouble) => trouble !== false);
}
