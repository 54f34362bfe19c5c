import { Remote } from "../../build/git/remote.ts";

/** The address of the repository that a call names, by its flag or its setting. */
export function repositoryAddress(flag: string | undefined, command: string): string | undefined {
  // The title takes the place of the arguments, which any user of the machine can list.
  if (flag && new Remote(flag).hasLogin) process.title = `labsite ${command}`;
  return flag ?? (process.env.REPOSITORY_URL?.trim() || undefined);
}

export const remoteAt = (address: string): Remote =>
  new Remote(address, process.env.REPOSITORY_TOKEN?.trim());
