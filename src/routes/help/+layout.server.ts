import type { LayoutServerLoad } from './$types';
import { readContents } from './manual.server.ts';

export const load: LayoutServerLoad = () => ({ contents: readContents() });
