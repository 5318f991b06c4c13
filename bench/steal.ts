import { readFile } from 'node:fs/promises';

/** The order of `/proc/stat`'s first line: user, nice, system, idle, iowait, irq, softirq, steal. */
async function processorTicks(): Promise<{ all: number; stolen: number }> {
  const text = await readFile('/proc/stat', 'utf8').catch(() => '');
  const ticks = text.split(/\s+/, 9).slice(1).map(Number);
  return { all: ticks.reduce((sum, count) => sum + count, 0), stolen: ticks[7] ?? Number.NaN };
}

/** Gives the share of processor time since the call that a virtual machine's host kept from it. NaN but on Linux. */
export async function watchSteal(): Promise<() => Promise<number>> {
  const before = await processorTicks();
  return async () => {
    const after = await processorTicks();
    return (after.stolen - before.stolen) / (after.all - before.all);
  };
}
