import { afterNavigate, goto } from '$app/navigation';

/** Changes to one control within this time make one step for the Back button. */
const BURST_MILLISECONDS = 800;
/** Browsers refuse a page that rewrites its address too often. */
const WRITE_GAP_MILLISECONDS = 150;

/** Where in the browser's address a view's query string is kept. */
export interface AddressForm {
  read(): string;
  /** What follows the path. */
  write(search: string): string;
}

const IN_THE_QUERY: AddressForm = { read: () => location.search, write: (search) => search };

/** The page's view. A change takes effect at once, and the browser's address follows. */
export class Address {
  search = $state('');
  readonly #form: AddressForm;
  #last = { control: '', at: -Infinity };
  #pending?: ReturnType<typeof setTimeout>;

  constructor(form: AddressForm = IN_THE_QUERY) {
    this.#form = form;
    this.search = form.read();
    const follow = (): void => {
      this.#dropPending();
      this.#last = { control: '', at: -Infinity };
      this.search = form.read();
    };
    afterNavigate(({ type }) => type === 'goto' || follow());
    $effect(() => {
      // A step that changes only the fragment is no navigation to SvelteKit.
      addEventListener('hashchange', follow);
      return () => {
        removeEventListener('hashchange', follow);
        clearTimeout(this.#pending);
      };
    });
  }

  change(search: string, control: string): void {
    if (search === this.search) return;
    const gap = performance.now() - this.#last.at;
    const isBurst = control === this.#last.control && gap < BURST_MILLISECONDS;
    const unwritten = this.#pending !== undefined && !isBurst ? this.search : undefined;
    this.search = search;
    this.#last = { control, at: performance.now() };
    this.#dropPending();
    // The end of the last burst is written first, so that Back returns to it.
    if (unwritten !== undefined) void this.#go(unwritten, true).then(() => this.write(false));
    else if (isBurst && gap < WRITE_GAP_MILLISECONDS)
      this.#pending = setTimeout(() => this.write(true), WRITE_GAP_MILLISECONDS);
    else this.write(isBurst);
  }

  write(replaceState: boolean): void {
    this.#dropPending();
    void this.#go(this.search, replaceState);
  }

  #dropPending(): void {
    clearTimeout(this.#pending);
    this.#pending = undefined;
  }

  #go(search: string, replaceState: boolean): Promise<void> {
    // eslint-disable-next-line svelte/no-navigation-without-resolve -- the path does not change
    return goto(location.pathname + this.#form.write(search), {
      replaceState,
      keepFocus: true,
      noScroll: true,
    });
  }
}
