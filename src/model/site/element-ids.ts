/** The engine's own ids. Each has an underscore, which no id from content can have. */
export const elementIds = {
  root: "site_root",
  data: "site_data",
  main: "site_main",
  form: "site_form",
  /** An empty element, into which the server puts the test that a link has named, for a visitor without scripts. */
  carried: "site_carried",
} as const;
