// Time zones as people name them: by city, country, abbreviation, offset or IANA name.
import { rawTimeZones } from '@vvo/tzdb';
import { Temporal } from 'temporal-polyfill';
import { ok, type Result, refuse } from '../engine/result.ts';

export type ZoneRefusal = { kind: 'unknownZone' } | { kind: 'ambiguousZone'; zones: string[] };

/** Discord's limits for the choices of an autocomplete. */
const MAX_SUGGESTIONS = 25;
const MAX_LABEL_LENGTH = 100;

/** Offered before anything is typed, and ahead of other matches. They also settle what an abbreviation means. */
const WELL_KNOWN = [
  'UTC',
  'America/New_York',
  'America/Chicago',
  'America/Denver',
  'America/Phoenix',
  'America/Los_Angeles',
  'America/Mexico_City',
  'America/Sao_Paulo',
  'Europe/London',
  'Europe/Berlin',
  'Europe/Madrid',
  'Europe/Paris',
  'Europe/Athens',
  'Asia/Kolkata',
  'Asia/Jerusalem',
  'Asia/Singapore',
  'Asia/Shanghai',
  'Asia/Tokyo',
  'Australia/Sydney',
  'Australia/Brisbane',
];

const SHORT_COUNTRY_NAMES: Readonly<Record<string, string[]>> = { GB: ['UK'], US: ['US', 'USA'], AE: ['UAE'] };

/** Without case, accents or invisible characters, and with one space between words. */
const simplify = (text: string): string =>
  text
    .normalize('NFKD')
    .replace(/[\p{M}\p{Cf}]/gu, '')
    .replace(/[\s_]+/g, ' ')
    .trim()
    .toLowerCase();

interface Zone {
  /** Its IANA name. */
  readonly name: string;
  /** Its largest cities. */
  readonly cities: readonly string[];
  /** What people call it, simplified: those cities, its country, and a name such as "Pacific Time". */
  readonly aliases: readonly string[];
  readonly abbreviations: readonly string[];
  /** Equal for zones whose clocks agree all year. */
  readonly clock: string;
}

const RUNTIME_ZONES = Intl.supportedValuesOf('timeZone');

/** The library describes one zone for each country and clock. It may know of zones that the runtime does not. */
const DESCRIBED = new Map(
  rawTimeZones
    .filter(({ group }) => group.some((name) => RUNTIME_ZONES.includes(name)))
    .map((zone): [string, Zone] => [
      zone.name,
      {
        name: zone.name,
        cities: zone.mainCities,
        aliases: [
          ...zone.mainCities,
          zone.countryName,
          ...(SHORT_COUNTRY_NAMES[zone.countryCode] ?? []),
          zone.alternativeName,
        ].map(simplify),
        abbreviations: [zone.abbreviation, zone.dstAbbreviation ?? []].flat().map(simplify),
        clock: `${zone.rawOffsetInMinutes} ${zone.dstAbbreviation}`,
      },
    ]),
);

const bareZone = (name: string): Zone => ({ name, cities: [], aliases: [], abbreviations: [], clock: name });

const ZONES = [...new Set([...WELL_KNOWN, ...DESCRIBED.keys(), ...RUNTIME_ZONES])].map(
  (name) => DESCRIBED.get(name) ?? bareZone(name),
);

/** The minutes east of Greenwich that "utc+2", "gmt-3:30" or plain "gmt" stands for. */
function parseOffset(wanted: string): number | undefined {
  const match = /^(?=.)(?:utc|gmt)? ?(?:([-+−]) ?(\d\d?)(?::?([0-5]\d))?)?$/.exec(wanted);
  if (!match) return undefined;
  const [, sign, hours = 0, minutes = 0] = match;
  return (sign === '+' ? 1 : -1) * (60 * Number(hours) + Number(minutes));
}

/** IANA has a zone without summer time for each whole hour, and writes its sign the other way round. */
function fixedZones(offset: number): Zone[] {
  const hours = offset / 60;
  if (!Number.isInteger(hours) || hours < -12 || hours > 14) return [];
  return [bareZone(hours === 0 ? 'UTC' : `Etc/GMT${hours > 0 ? '-' : '+'}${Math.abs(hours)}`)];
}

/** A zone's name as a player should read it: `Etc/GMT-2` is UTC+2. */
export const zoneTitle = (name: string): string =>
  name.replace(/^Etc\/GMT([-+])/, (_, sign) => (sign === '-' ? 'UTC+' : 'UTC-'));

function zonesAtOffset(offset: number): Zone[] {
  const names = rawTimeZones.filter((zone) => zone.rawOffsetInMinutes === offset).map(({ name }) => name);
  return ZONES.filter(({ name }) => names.includes(name));
}

/** Older names such as US/Central are in no list, but the runtime still resolves them. */
function resolveOldName(wanted: string): Zone[] {
  try {
    const timeZone = wanted.replaceAll(' ', '_');
    return [bareZone(new Intl.DateTimeFormat('en', { timeZone }).resolvedOptions().timeZone)];
  } catch {
    return [];
  }
}

/** The zones that the whole of a simplified text names, under the first reading that gives any. */
function zonesNamed(wanted: string): Zone[] {
  const offset = parseOffset(wanted);
  if (offset !== undefined) return offset % 60 === 0 ? fixedZones(offset) : zonesAtOffset(offset);
  const abbreviated = ZONES.filter(({ abbreviations }) => abbreviations.includes(wanted));
  const readings = [
    ZONES.filter(({ name }) => `/${simplify(name)}`.endsWith(`/${wanted}`)).slice(0, 1),
    abbreviated.filter(({ name }) => WELL_KNOWN.includes(name)),
    abbreviated,
    ZONES.filter(({ aliases }) => aliases.includes(wanted)),
  ];
  return readings.find((zones) => zones.length > 0) ?? (wanted.includes('/') ? resolveOldName(wanted) : []);
}

/** The IANA name of the zone that was meant. Zones whose clocks agree all year count as one. */
export function findZone(typed: string): Result<string, ZoneRefusal> {
  const zones = zonesNamed(simplify(typed))
    .filter((zone, index, all) => all.findIndex(({ clock }) => clock === zone.clock) === index)
    .map(({ name }) => name);
  if (zones.length > 1) return refuse({ kind: 'ambiguousZone', zones });
  return zones[0] ? ok(zones[0]) : refuse({ kind: 'unknownZone' });
}

/** Whole names first, then words that begin with the text, then names that merely contain it. */
function zonesLike(wanted: string): Zone[] {
  if (!wanted) return ZONES.slice(0, WELL_KNOWN.length);
  const offset = parseOffset(wanted);
  if (offset !== undefined) return [...fixedZones(offset), ...zonesAtOffset(offset)];
  const containing = (part: string) =>
    ZONES.filter(({ name, aliases, abbreviations }) =>
      `/${[simplify(name), ...aliases, ...abbreviations].join('/')}/`.includes(part),
    );
  return [...zonesNamed(wanted), ...[`/${wanted}/`, `/${wanted}`, wanted].flatMap(containing)];
}

/** The local time comes first, as it shows at a glance whether a zone is the right one. */
function labelOf({ name, cities }: Zone, now: number): string {
  const time = Temporal.Instant.fromEpochMilliseconds(now).toZonedDateTimeISO(name).toPlainTime();
  const parts = [time.toString({ smallestUnit: 'minute' }), zoneTitle(name), cities.join(', ')];
  return parts.filter(Boolean).join(' · ').slice(0, MAX_LABEL_LENGTH);
}

/** Choices for an autocomplete, likeliest first. `findZone` accepts each name. */
export function suggestZones(typed: string, now: number): { name: string; label: string }[] {
  const byName = new Map(zonesLike(simplify(typed)).map((zone) => [zone.name, zone]));
  return [...byName.values()].slice(0, MAX_SUGGESTIONS).map((zone) => ({ name: zone.name, label: labelOf(zone, now) }));
}
