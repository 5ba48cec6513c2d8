import { featured as featuredId, featuredInputs, first } from '../../../tables/catalogue.json';
import { inCatalogueOrder } from '../wording/catalogue.ts';
import { Library, finderOf } from '../rules/library.ts';

const FOLDER = '../../../tables/';
const texts = import.meta.glob<string>('../../../tables/**/*.yaml', {
  query: '?raw',
  import: 'default',
  eager: true,
});
const ids = Object.keys(texts).map((path) => path.slice(FOLDER.length, -'.yaml'.length));

export const builtInFinder = finderOf(
  inCatalogueOrder(ids, first).map((id) => ({
    id,
    file: `${id}.yaml`,
    text: texts[`${FOLDER}${id}.yaml`]!,
  })),
);

export const library = new Library(builtInFinder);

/** The comparison on the home page. */
export const featured = { id: featuredId, inputs: featuredInputs };
