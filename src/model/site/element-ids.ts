/** The engine's own ids. Each has an underscore, which no id from content can have. */
export const elementIds = {
  root: "site_root",
  data: "site_data",
  main: "site_main",
  form: "site_form",
} as const;
