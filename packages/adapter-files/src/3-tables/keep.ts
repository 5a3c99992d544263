/** Wraps `load`, so that it is called again only when its result has been let go. */
type Keep = <Value>(load: () => Value) => () => Value;

const LATEST = 3;
/** A value that is wanted this often stays, so that no order of use can take long. */
const MOST_LOADS = 24;

export const keepAlways: Keep = (load) => {
  let value: ReturnType<typeof load> | undefined;
  return () => (value ??= load());
};

/** For columns that do not all fit in memory. */
export function keepingLatest(): Keep {
  const latest: (() => void)[] = [];
  return (load) => {
    let value: ReturnType<typeof load> | undefined;
    let loads = 0;
    return () => {
      if (value !== undefined) return value;
      value = load();
      const loaded = value;
      if (++loads < MOST_LOADS) latest.push(() => (value = undefined));
      if (latest.length > LATEST) latest.shift()?.();
      return loaded;
    };
  };
}
