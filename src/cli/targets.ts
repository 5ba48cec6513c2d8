import { readTarget } from '../lib/balance/targets.ts';
import type { Target } from '../lib/rules/rule-file.ts';
import type { Setting, StudyOptions } from './setting.ts';

export interface TargetOptions extends StudyOptions {
  target: string[];
}

/** Those on the command line take the place of those saved with the rules. */
export function targetsFor(
  { study: { library, file } }: Setting,
  { target }: TargetOptions,
): Target[] {
  return target.length > 0 ? target.map((text) => readTarget(library, file, text)) : file.targets;
}
