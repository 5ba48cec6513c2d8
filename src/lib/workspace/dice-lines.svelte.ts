import { LIMITS } from '../problems/limits.ts';
import { DiceOdds } from './dice-odds.svelte.ts';

export interface DiceLine {
  /** Counted from 1, over all the lines of the text. */
  number: number;
  /** The spaces before the expression. */
  indent: number;
  text: string;
  odds: DiceOdds;
}

/** Keeps the odds of each line of some text. It must be made while a component is being set up. */
export class DiceLines {
  readonly lines: DiceLine[];
  /** The first line that is past the limit, and so has no odds. */
  readonly firstUnread: number | undefined;
  #attempts = $state(0);
  /** A line that has not changed is not worked out again. */
  // eslint-disable-next-line svelte/prefer-svelte-reactivity -- nothing is drawn from it
  readonly #known = new Map<string, DiceOdds>();

  constructor(text: () => string) {
    const written = $derived(
      text()
        .split('\n')
        .map((line, at) => ({ number: at + 1, indent: line.search(/\S/), text: line.trim() }))
        .filter(({ text }) => text && !/^(#|\/\/)/.test(text)),
    );
    this.firstUnread = $derived(written[LIMITS.diceLines]?.number);
    this.lines = $derived.by(() => {
      void this.#attempts;
      return written.slice(0, LIMITS.diceLines).map((line) => {
        if (!this.#known.has(line.text)) this.#known.set(line.text, new DiceOdds(line.text));
        return { ...line, odds: this.#known.get(line.text)! };
      });
    });
    $effect(() => {
      const shown = this.lines.map(({ odds }) => odds);
      this.#forget((odds) => !shown.includes(odds));
      for (const odds of shown) odds.start();
    });
    $effect(() => () => this.#forget(() => true));
  }

  tryAgain(): void {
    this.#forget(({ failure }) => failure !== undefined);
    this.#attempts++;
  }

  #forget(isUnwanted: (odds: DiceOdds) => boolean): void {
    for (const [text, odds] of this.#known) {
      if (!isUnwanted(odds)) continue;
      odds.abandon();
      this.#known.delete(text);
    }
  }
}
