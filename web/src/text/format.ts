import { language } from "./language";

/** A number with the language's decimal mark: 5,5 in Ukrainian, and never 5,0. */
export function formatNumber(value: number, options?: Intl.NumberFormatOptions): string {
  return value.toLocaleString(language.value, { maximumFractionDigits: 1, ...options });
}

/** A day and a time, with the year only if it is not this one. */
export function formatMoment(moment: Date): string {
  return moment.toLocaleString(language.value, {
    year: moment.getFullYear() === new Date().getFullYear() ? undefined : "numeric",
    month: "long",
    day: "numeric",
    hour: "numeric",
    minute: "2-digit",
  });
}
