export const PLANS_KEPT = 16;

/** Forgets the oldest key past the limit. Both ends use it, so they agree on what is held. */
export function remember<T>(held: Map<number, T>, key: number, item: T): void {
  held.set(key, item);
  if (held.size > PLANS_KEPT) held.delete(held.keys().next().value!);
}
