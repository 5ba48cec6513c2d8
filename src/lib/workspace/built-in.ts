import { featured as featuredId, featuredInputs, first } from '../../../tables/catalogue.json';
import { inCatalogueOrder } from '../analysis/catalogue.ts';
import { Library, shelfOf } from '../rules/library.ts';

const FOLDER = '../../../tables/';
const texts = import.meta.glob<string>('../../../tables/**/*.yaml', {
  query: '?raw',
  import: 'default',
  eager: true,
});
const ids = Object.keys(texts).map((path) => path.slice(FOLDER.length, -'.yaml'.length));

export const builtInShelf = shelfOf(
  inCatalogueOrder(ids, first).map((id) => ({
    id,
    file: `${id}.yaml`,
    text: texts[`${FOLDER}${id}.yaml`]!,
  })),
);

export const library = new Library(builtInShelf);

/** The comparison on the home page. */
export const featured = { id: featuredId, inputs: featuredInputs };
