/** Runs work that shares a name one piece at a time, in the order asked. */
export type Queues = <T>(name: string, work: () => Promise<T>) => Promise<T>;

export function createQueues(): Queues {
  const tails = new Map<string, Promise<unknown>>();
  return (name, work) => {
    const result = (tails.get(name) ?? Promise.resolve()).then(work);
    const release = () => tails.get(name) === tail && tails.delete(name);
    const tail: Promise<unknown> = result.then(release, release);
    tails.set(name, tail);
    return result;
  };
}
