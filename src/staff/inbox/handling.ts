// What staff have done about an inquiry. It is a file beside the inquiry, to which each act is added.
import { handlingFile } from "../../server/inquiries/erasure.ts";
import { appendRecords, readRecords } from "../../server/inquiries/json-lines.ts";

export const actWords = {
  note: "added a note",
  take: "took it",
  release: "gave it up",
  answered: "marked it as answered",
  closed: "closed it",
  reopen: "opened it again",
  spam: "marked it as spam",
  genuine: "marked it as not spam",
};

export type ActKind = keyof typeof actWords;

export const isActKind = (name: unknown): name is ActKind => Object.hasOwn(actWords, String(name));

export interface Act {
  kind: ActKind;
  at: string;
  by: string;
  email: string;
  text: string;
}

export const progressNames = { new: "New", taken: "Taken", answered: "Answered", closed: "Closed" };

export type InquiryProgress = keyof typeof progressNames;

export interface Handling {
  acts: Act[];
  progress: InquiryProgress;
  /** The act by which someone has it. */
  taken?: Act;
  /** A person's judgement, which stands above the filter's. */
  isSpam?: boolean;
}

export function handlingOf(acts: Act[]): Handling {
  const last = (...kinds: ActKind[]): Act | undefined => acts.findLast(({ kind }) => kinds.includes(kind));
  const [holding, ending, judgement] = [
    last("take", "release"),
    last("answered", "closed", "reopen")?.kind,
    last("spam", "genuine"),
  ];
  const taken = holding?.kind === "take" ? holding : undefined;
  return {
    acts,
    progress: ending === "answered" || ending === "closed" ? ending : taken ? "taken" : "new",
    taken,
    isSpam: judgement && judgement.kind === "spam",
  };
}

export async function readHandling(data: string, id: string): Promise<Handling> {
  const records = await readRecords(handlingFile(data, id));
  return handlingOf(
    records.flatMap(({ kind, at, by, email, text }) =>
      isActKind(kind)
        ? { kind, at: String(at), by: String(by), email: String(email), text: String(text ?? "") }
        : [],
    ),
  );
}

export const addAct = (data: string, id: string, act: Act): Promise<void> =>
  appendRecords(handlingFile(data, id), [act]);
