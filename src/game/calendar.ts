export const DAY_MS = 86_400_000;

/** Whole UTC days since 1970. */
export const dayOf = (time: number): number => Math.floor(time / DAY_MS);
export const startOfDay = (day: number): number => day * DAY_MS;

/** As `2026-12`, in UTC. */
export const monthOf = (time: number): string => new Date(time).toISOString().slice(0, 7);
