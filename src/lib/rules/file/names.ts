import { fail, type Place } from '../../problems/problem.ts';
import { offerValid, quote } from '../../problems/phrases.ts';
import { isName, KEYWORDS } from '../language/syntax.ts';

export function checkName(name: string, place: Place): void {
  if (isName(name)) return;
  const fix =
    KEYWORDS.has(name) || /^d\d+$/.test(name)
      ? `It is part of the language. Choose another, such as my_${name}.`
      : 'Start with a letter, and use only letters, digits and _.';
  fail(place, `${quote(name)} cannot be a name.`, fix);
}

export function failUnknown(
  place: Place | undefined,
  noun: string,
  name: string,
  valid: Iterable<string>,
  plural: string = `${noun}s`,
): never {
  fail(place, `There is no ${noun} called ${quote(name)}.`, offerValid(name, valid, plural));
}

/** A name from a sheet, such as "12-pdr", stays as it was typed. */
export function unitLabel(name: string): string {
  return /^\p{Ll}+([_ -]\p{Ll}+)*$/u.test(name) ? labelFrom(name) : name;
}

/** "grand_battery" is shown as "Grand battery" unless the file gives it a label. */
export function labelFrom(name: string): string {
  return name.charAt(0).toUpperCase() + name.slice(1).replace(/[_-]/g, ' ');
}
