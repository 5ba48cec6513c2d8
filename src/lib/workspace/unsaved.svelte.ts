/** Whatever would be lost if the page closed now. Every page marks it and guards it. */
import { untrack } from 'svelte';
import { on } from 'svelte/events';
import { SvelteSet } from 'svelte/reactivity';

export const unsaved = {
  /** The records that the browser's storage has refused. */
  records: new SvelteSet<string>(),
  /** The fields whose text has not been entered yet. */
  typing: new SvelteSet<object>(),
  /** The saves that are under way, and a pasted table that is not in use yet. */
  pending: new SvelteSet<object>(),
};

export function hasUnsavedWork(): boolean {
  return Object.values(unsaved).some(({ size }) => size > 0);
}

/** Gives the function that ends it. */
export function markTyping(): () => void {
  const mark = {};
  untrack(() => unsaved.typing.add(mark));
  return () => void unsaved.typing.delete(mark);
}

/** An attachment for a field that is saved only once it is entered or left. */
export function guardsTyping(field: HTMLElement): () => void {
  const end = (): void => void unsaved.typing.delete(field);
  const removers = [
    on(field, 'input', () => unsaved.typing.add(field)),
    on(field, 'change', end),
    // A field that is removed loses its focus in mid-update, when no state may change.
    on(field, 'blur', () => queueMicrotask(end)),
  ];
  return () => [...removers, end].forEach((remove) => remove());
}
