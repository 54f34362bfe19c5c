export const roleDescriptions = {
  editor: "Proposes changes to the site",
  publisher: "Also approves and publishes them",
  desk: "Reads and answers the inquiries",
  owner: "Does all that, and manages people",
};

export type Role = keyof typeof roleDescriptions;

export const isRole = (name: string): name is Role => Object.hasOwn(roleDescriptions, name);

export const allRoles = Object.keys(roleDescriptions).filter(isRole);

export interface Person {
  email: string;
  name: string;
  roles: Role[];
}

export const actsAs = ({ roles }: Person, role: Role): boolean =>
  roles.includes(role) || roles.includes("owner") || (role === "editor" && roles.includes("publisher"));
