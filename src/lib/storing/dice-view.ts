/** What the dice page shows, as it is kept after the `#` of its address: `d=4d6kh3&d=3d6&show=at-least`. */
import { READINGS, type Reading } from '../figures/spread.ts';

export interface DiceView {
  /** One expression on each line. */
  text: string;
  reading: Reading;
}

const OPENING_LINES = ['4d6kh3', '3d6'];

export function readDiceView(search: string): DiceView {
  const query = new URLSearchParams(search);
  return {
    text: (query.has('d') ? query.getAll('d') : OPENING_LINES).join('\n').replace(/\r\n?/g, '\n'),
    reading: READINGS.find((reading) => reading === query.get('show')) ?? 'exactly',
  };
}

export function writeDiceView({ text, reading }: DiceView): string {
  const query = new URLSearchParams(text.split('\n').map((line) => ['d', line]));
  if (reading !== 'exactly') query.set('show', reading);
  // A chat program takes a last * for emphasis, and leaves it out of the link.
  return query.toString().replaceAll('*', '%2A');
}
