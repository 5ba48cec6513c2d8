/** Node warns of a leak past ten listeners on one signal, so all the tasks of a run share one. */
const watchers = new WeakMap<AbortSignal, Set<() => void>>();

function tellAll(this: AbortSignal): void {
  for (const onAbort of [...watchers.get(this)!]) onAbort();
}

/** Gives a function that ends the watch. */
export function watchAbort(signal: AbortSignal, onAbort: () => void): () => void {
  const all = watchers.get(signal) ?? new Set();
  watchers.set(signal, all.add(onAbort));
  // To add the same listener again does nothing.
  signal.addEventListener('abort', tellAll);
  return () => {
    all.delete(onAbort);
    if (all.size === 0) signal.removeEventListener('abort', tellAll);
  };
}
