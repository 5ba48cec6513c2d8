import { afterNavigate, goto } from '$app/navigation';

/** Changes to one control within this time make one step for the Back button. */
const BURST_MILLISECONDS = 800;
/** Browsers refuse a page that rewrites its address too often. */
const WRITE_GAP_MILLISECONDS = 150;

/** The page's query string. A change takes effect at once, and the browser's address follows. */
export class Address {
  search = $state(location.search);
  #last = { control: '', at: -Infinity };
  #pending?: ReturnType<typeof setTimeout>;

  constructor() {
    afterNavigate(({ type }) => {
      if (type === 'goto') return;
      clearTimeout(this.#pending);
      this.#last = { control: '', at: -Infinity };
      this.search = location.search;
    });
    $effect(() => () => clearTimeout(this.#pending));
  }

  change(search: string, control: string): void {
    if (search === this.search) return;
    const gap = performance.now() - this.#last.at;
    const replaceState = control === this.#last.control && gap < BURST_MILLISECONDS;
    this.search = search;
    this.#last = { control, at: performance.now() };

    const write = (): void => {
      // eslint-disable-next-line svelte/no-navigation-without-resolve -- only the query changes
      void goto(location.pathname + search, { replaceState, keepFocus: true, noScroll: true });
    };
    clearTimeout(this.#pending);
    if (replaceState && gap < WRITE_GAP_MILLISECONDS)
      this.#pending = setTimeout(write, WRITE_GAP_MILLISECONDS);
    else write();
  }
}
