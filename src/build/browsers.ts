/** The oldest browsers that the site is made for: Safari 15.4 of March 2022, and the others of its age. */
export const oldestBrowsers = {
  safari: "15.4",
  safari_ios: "15.4",
  chrome: "99",
  firefox: "98",
  samsunginternet_android: "18.0",
} as const;

const { safari, safari_ios: ios, chrome, firefox } = oldestBrowsers;

/** The same, in the bundler's words. Samsung Internet 18 is built on Chrome 99. */
export const bundlerTargets = [`safari${safari}`, `ios${ios}`, `chrome${chrome}`, `firefox${firefox}`];
