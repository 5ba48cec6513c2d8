import { appendFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/**
 * Vite lists the licences of bundled scripts, but misses the fonts, which come in through CSS.
 * @param {string} folder
 * @returns {void}
 */
export function addFontLicences(folder) {
  const { devDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
  for (const name of Object.keys(devDependencies).filter((one) => one.startsWith('@fontsource'))) {
    const licence = readFileSync(join('node_modules', name, 'LICENSE'), 'utf8');
    appendFileSync(join(folder, 'third-party-licences.md'), `\n## ${name}\n\n${licence}`);
  }
}
