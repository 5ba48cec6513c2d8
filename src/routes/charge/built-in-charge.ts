/** Only this one rule file is loaded, so that the calculator starts quickly on a phone. */
import { Library, finderOf } from '$lib/rules/library.ts';
import text from '../../../tables/tlnb/charge.yaml?raw';
import { chargerOf } from './charge-odds.ts';

export const CHARGE = 'tlnb/charge';

const library = new Library(finderOf([{ id: CHARGE, file: `${CHARGE}.yaml`, text }]));

export const chargeFile = library.open(CHARGE);

/** The house rules are for this game, so they come before the earlier game's table. */
export const builtInChargers = [...chargeFile.variants.values()]
  .toReversed()
  .flatMap((variant) => chargerOf(library, chargeFile, variant) ?? []);
