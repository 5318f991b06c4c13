export interface Stored<Value> {
  get(): Value;
  set(value: Value): void;
}

/** A value that outlives a reload. Browsers may deny storage to a frame, and it then lasts as long as the page. */
export function stored<Value>(area: 'localStorage' | 'sessionStorage', name: string, initial: Value): Stored<Value> {
  const key = `freecell.${name}`;
  let value = unlessDenied(() => JSON.parse(window[area].getItem(key) ?? 'null') as Value | null) ?? initial;
  return {
    get: () => value,
    set(next) {
      value = next;
      unlessDenied(() => window[area].setItem(key, JSON.stringify(next)));
    },
  };
}

function unlessDenied<Result>(useStorage: () => Result): Result | undefined {
  try {
    return useStorage();
  } catch {
    return undefined;
  }
}

export const preferences = {
  sound: stored('localStorage', 'sound', true),
  tapTwice: stored('localStorage', 'tapTwice', false),
};
