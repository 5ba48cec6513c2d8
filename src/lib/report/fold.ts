/** Shortens a list by joining neighbours that say the same. */

export interface Run<Item> {
  first: Item;
  last: Item;
}

export function runsOf<Item>(
  items: Item[],
  continues: (last: Item, next: Item) => boolean,
): Run<Item>[] {
  const runs: Run<Item>[] = [];
  for (const item of items) {
    const run = runs.at(-1);
    if (run && continues(run.last, item)) run.last = item;
    else runs.push({ first: item, last: item });
  }
  return runs;
}

export function span(first: string, last: string): string {
  return first === last ? first : `${first} to ${last}`;
}
