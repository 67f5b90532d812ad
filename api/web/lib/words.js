// Dates, counts and codes as a reader would write them.

const formats = (options) => new Intl.DateTimeFormat("en-US", { timeZone: "UTC", ...options });
const BY_LENGTH = (month) => ({
  4: formats({ year: "numeric" }),
  7: formats({ year: "numeric", month }),
  10: formats({ year: "numeric", month, day: "numeric" }),
});
const [LONG, SHORT] = [BY_LENGTH("long"), BY_LENGTH("short")];
const MOMENT = formats({ dateStyle: "medium", timeStyle: "short", hourCycle: "h23" });

/** "2014", "March 2014" or "March 12, 2014": a date keeps its precision. */
export const spell = (date) => (date ? LONG[date.length].format(new Date(date)) : "Undated");
export const brief = (date) => (date ? SHORT[date.length].format(new Date(date)) : "Undated");
export const moment = (time) => `${MOMENT.format(new Date(time))} UTC`;

/** To the month at the finest. */
export function stretch(first, last) {
  const length = first.endsWith("-01-01") && last.endsWith("-12-31") ? 4 : 7;
  return [...new Set([first, last].map((date) => brief(date.slice(0, length))))].join(" – ");
}

/** A day that was only assumed from publication may be a day or two late, so its month is given. */
export const saidOn = ({ said_on, date_basis }) => (date_basis === "assumed" ? said_on?.slice(0, 7) : said_on);

export const number = (value) => value.toLocaleString("en-US");
export const count = (value, one, many = `${one}s`) => `${number(value)} ${value === 1 ? one : many}`;
export const percent = (share) => `${Math.round(share * 100)}%`;
export const capital = (words) => words.charAt(0).toUpperCase() + words.slice(1);
export const plain = (code) => capital(code.replaceAll("_", " "));
export const listed = (items) => new Intl.ListFormat("en-GB").format(items);
