type Forms = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };

/** Numbers, plurals, lists and dates as one locale writes them. */
export function formatsFor(locale: string) {
  // A score of four digits reads best whole.
  const numbers = new Intl.NumberFormat(locale, { useGrouping: 'min2' });
  const percents = new Intl.NumberFormat(locale, { style: 'percent' });
  const plurals = new Intl.PluralRules(locale);
  const allOf = new Intl.ListFormat(locale, { type: 'conjunction' });
  const oneOf = new Intl.ListFormat(locale, { type: 'disjunction' });
  const days = new Intl.DateTimeFormat(locale, { day: 'numeric', month: 'short', timeZone: 'UTC' });
  const months = new Intl.DateTimeFormat(locale, { month: 'long', year: 'numeric', timeZone: 'UTC' });
  const weekdays = new Intl.DateTimeFormat(locale, { weekday: 'short', timeZone: 'UTC' });
  return {
    number: (value: number): string => numbers.format(value),
    percent: (share: number): string => percents.format(share),
    /** The form that fits a count, with the count in place of its `#`. */
    plural: (count: number, forms: Forms): string =>
      (forms[plurals.select(count)] ?? forms.other).replace('#', numbers.format(count)),
    and: (items: readonly string[]): string => allOf.format(items),
    or: (items: readonly string[]): string => oneOf.format(items),
    day: (date: Date): string => days.format(date),
    weekday: (date: Date): string => weekdays.format(date),
    month: (date: Date): string => months.format(date),
  };
}
