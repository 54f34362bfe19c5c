import { describe, expect, test } from "vitest";
import { bandOf, readingsOf } from "../../src/model/content/bands.ts";
import { closuresNear, joinClosures, openingStatus } from "../../src/model/time/hours.ts";
import { onSiteClock } from "../../src/model/time/calendar.ts";
import { mediumDate, readBlogs } from "../../src/model/api/news.ts";
import { officialAddress } from "../../src/model/site/official-address.ts";
import { routeOfPath } from "../../src/model/site/routes.ts";
import { calendarOf } from "../../src/core/site/calendar.ts";

const calendarIn = (timeZone, locale = "en-US") =>
  calendarOf({ timeZone, language: locale, dateLocale: locale });
const mauritius = calendarIn("Indian/Mauritius");

describe("opening hours", () => {
  const hours = {
    rows: [
      {
        label: "",
        days: ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday"],
        opens: "07:00",
        closes: "16:30",
      },
      { label: "", text: "Emergency only" },
    ],
    holidays: [
      { name: "", date: "03-12" },
      { name: "", date: "2027-03-15" },
    ],
  };

  test.each([
    ["2027-03-03T06:59:59+04:00", "today 07:00"],
    ["2027-03-03T07:00:00+04:00", "open"],
    ["2027-03-03T16:29:59+04:00", "open"],
    ["2027-03-03T16:30:00+04:00", "Thursday 07:00"],
    ["2027-03-04T00:10:00+04:00", "today 07:00"],
    ["2027-03-06T10:00:00+04:00", "Monday 07:00"],
    ["2027-03-11T17:00:00+04:00", "Tuesday 07:00"],
    ["2028-03-15T10:00:00+04:00", "open"],
  ])("at %s: %s", (now, expected) => {
    const status = openingStatus(hours, onSiteClock(mauritius, new Date(now)));
    expect(
      status?.isOpen
        ? "open"
        : `${status?.daysAhead ? mauritius.weekdays[status.day.getUTCDay()] : "today"} ${status.time}`,
    ).toBe(expected);
  });

  test.each([
    [{ date: "03-03", closes: "12:00" }, "11:59", "open"],
    [{ date: "03-03", closes: "12:00" }, "12:00", "03-04 07:00"],
    [{ date: "03-03", opens: "10:00" }, "08:00", "03-03 10:00"],
    [{ date: "03-03", opens: "09:00", closes: "12:00" }, "10:00", "open"],
    [{ date: "03-03", closes: "12:00", opens: "14:00" }, "13:00", "03-03 14:00"],
    [{ date: "2027-03-03", until: "2027-03-05", closes: "12:00", opens: "10:00" }, "13:00", "03-05 10:00"],
    [{ date: "12-20", until: "03-08" }, "10:00", "03-09 07:00"],
    [{ date: "02-29" }, "10:00", "open"],
  ])("with the closure %j, on 3 March at %s: %s", (closure, time, expected) => {
    const status = openingStatus(
      { ...hours, holidays: [{ name: "", ...closure }] },
      new Date(`2027-03-03T${time}Z`),
    );
    expect(status.isOpen ? "open" : `${status.day.toISOString().slice(5, 10)} ${status.time}`).toBe(expected);
  });

  test("a business with no hours has no status", () => {
    expect(openingStatus({ rows: [], holidays: [] }, new Date(0))).toBeUndefined();
  });
});

test.each([
  ["2025-03-04", "Mar 4, 2025"],
  ["2025-03-04T23:30:00", "Mar 4, 2025"],
  ["2025-03-04T21:00:00Z", "Mar 5, 2025"],
  [Date.UTC(2025, 2, 4, 21), "Mar 5, 2025"],
])("%s is shown as %s", (created, shown) => {
  expect(mediumDate(created, mauritius)).toBe(shown);
});

test("only an answer with the code of success and a list of items holds news", () => {
  const blogs = [{ created: "2025-03-04", title: "News", link: "https://example.com" }];
  expect(readBlogs({ responseCode: 200, blogs })).toEqual(blogs);
  const others = [
    { responseCode: 500, blogs },
    { responseCode: 200, blogs: [] },
    { responseCode: 200 },
    null,
  ];
  expect(others.map(readBlogs)).toEqual([undefined, [], undefined, undefined]);
});

test.each([
  ["85", [85]],
  [" 59,5 ", [59.5]],
  ["1 200", [1200]],
  [",5", [0.5]],
  ["60.", [60]],
  ["", []],
  ["-1", []],
  ["1e3", []],
  ["1,2,3", []],
  ["1,200", [1.2, 1200]],
  ["0,200", [0.2]],
  ["1200,000", [1200]],
  ["1,200.5", [1200.5]],
  ["1.200,5", [1200.5]],
  ["1,200,000", [1_200_000]],
])("%j is read as %s", (typed, values) => expect(readingsOf(typed)).toEqual(values));

test("below leaves out its edge, and upTo takes it in", () => {
  const bands = [{ below: 60 }, { upTo: 180 }, {}];
  expect([0, 59.99, 60, 180, 180.01].map((value) => bands.indexOf(bandOf(bands, value)))).toEqual([
    0, 0, 1, 1, 2,
  ]);
});

test.each([
  ["http://www.lab.example/a?b=1#c", "https://www.lab.example/a?b=1#c"],
  ["https://lab.example//evil.example", "https://www.lab.example//evil.example"],
  ["https://www.lab.example/a", undefined],
  ["http://localhost:8055/a", undefined],
  ["http://127.0.0.2/a", undefined],
  ["http://[::1]:8055/a", undefined],
])("%s leads to %s", (current, next) => {
  expect(officialAddress(new URL(current), "https://www.lab.example")).toBe(next);
  expect(officialAddress(new URL(current), undefined)).toBeUndefined();
});

test.each(["/lab/été", "/lab/%C3%A9t%C3%A9/", "/lab/e\u0301te\u0301.html", "/lab/été/index.html"])(
  "%s is the route /été",
  (path) => {
    expect(routeOfPath("/lab", path)).toBe("/été");
  },
);

test.each([
  ["Europe/Paris", "fr"],
  ["America/St_Johns", "en-GB"],
  ["Africa/Casablanca", "de"],
  ["UTC", "ja"],
])("the calendar of %s in %s agrees with Intl, also where the clocks change", (timeZone, locale) => {
  const calendar = calendarIn(timeZone, locale);
  const edges = calendar.offsets.slice(1).flatMap(([since]) => [since * 60_000 - 1, since * 60_000]);
  const spread = Array.from({ length: 300 }, (_, step) => Date.UTC(2021, 0) + step * 2_345_678_901);
  const date = new Intl.DateTimeFormat(locale, { timeZone, dateStyle: "medium" });
  const time = new Intl.DateTimeFormat("en-GB", { timeZone, timeStyle: "short" });
  for (const moment of [...edges, ...spread]) {
    expect(mediumDate(moment, calendar)).toBe(date.format(moment));
    expect(onSiteClock(calendar, new Date(moment)).toISOString().slice(11, 16)).toBe(time.format(moment));
  }
});

test("whole days in a row under one name are listed as one closure", () => {
  const holidays = [
    { name: "Eve", date: "12-31" },
    { name: "New Year", date: "01-01" },
    { name: "New Year", date: "01-02" },
    { name: "New Year", date: "01-03", closes: "12:00" },
    { name: "New Year", date: "01-05" },
  ];
  const listed = joinClosures(closuresNear({ holidays }, "2026-12-30", 30));
  expect(listed.map(({ from, until }) => `${from.slice(5)} ${until.slice(5)}`)).toEqual([
    "12-31 12-31",
    "01-01 01-02",
    "01-03 01-03",
    "01-05 01-05",
  ]);
});
