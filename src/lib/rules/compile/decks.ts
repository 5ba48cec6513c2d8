/** A deck is how many it holds of each card. A draw writes what is left back to those numbers. */
import { fail, type Place } from '../../problems/problem.ts';
import type { Formula, Name } from '../language/syntax.ts';
import { constant, type Expr, type ValueType } from '../plan/plan.ts';
import { slotOf } from './assignments.ts';
import { emitPool, faceWord, isOne, type Rolled } from './dice.ts';
import { compileCount, compileValue } from './formulas.ts';
import { isChangeable, locate } from './parts.ts';
import type { Scope } from './scope.ts';
import type { Compound, Typed } from './types.ts';
import { expectKind } from './values.ts';

export const DECK_FORM = 'Write, for example: pile = deck(4 of ace, 48 of other), or deck(1..10).';

export function compileDeck(scope: Scope, cards: Formula[], { place }: Name): Compound {
  const { out } = scope;
  const parts = new Map<string, Typed>();
  let cardType: ValueType | undefined;
  for (const one of cards) {
    if (one.kind !== 'cards')
      fail(one.place, 'This does not say how many of which card.', DECK_FORM);
    const { face } = one;
    const type = typeof face === 'number' ? 'number' : 'word';
    if (type !== (cardType ??= type))
      fail(one.place, 'These cards mix words and numbers.', 'Give a deck only one kind.');
    if (typeof face === 'object') faceWord(scope, face);
    const count = compileCount(scope, one.count);
    const add = (name: string): void => {
      const earlier = parts.get(name)?.expr;
      const expr = earlier ? out.hold(out.arithmetic('add', earlier, count, place)) : count;
      parts.set(name, { expr, type: 'number' });
    };
    add(typeof face === 'number' ? String(face) : face.text);
    for (let card = Number(face) + 1; card <= (one.last ?? -Infinity); card++)
      out.counted(one.place, () => add(String(card)));
  }
  return { kind: 'deck', parts, cardType };
}

export function emitDraw(scope: Scope, args: Formula[], place: Place): Rolled {
  const { out } = scope;
  const [from, number] = args as [Formula, Formula?];
  const count = number ? compileCount(scope, number) : constant(1);
  const found = locate(scope, from);
  const isKept = isChangeable(scope, from);
  // Cards drawn from a rule's deck would be back in it at the next draw.
  if ('test' in found || (!isKept && from.kind !== 'call')) {
    fail(from.place, 'Cards are drawn from one deck that the procedure has named.', DECK_FORM);
  }
  const { parts, cardType } = expectKind(found, 'deck', from.place, DECK_FORM);
  const cards = [...parts.values()] as Typed[];
  out.allowance.spend('terms', cards.length, place);
  const values = [...parts.keys()].map((name) =>
    cardType === 'word' ? out.word(name) : Number(name),
  );
  const step = emitPool(
    out,
    { count, faces: { values, cards: cards.map(({ expr }) => expr) } },
    place,
  );
  if (cardType === 'word') step.ofWords = true;
  if (isKept)
    cards.forEach((held, card) => step.readings.push({ kind: 'left', card, slot: slotOf(held) }));
  const text = `from ${from.kind === 'name' ? from.text.replaceAll('_', ' ') : 'the deck'}`;
  return { step, text, verb: 'Draw', isSingle: isOne(number) };
}

export function compileSize(scope: Scope, formula: Formula): Expr {
  const { out } = scope;
  const { place } = formula;
  const value = compileValue(scope, formula);
  if (!('kind' in value) || value.kind !== 'deck')
    return constant(expectKind(value, 'list', place, 'Give size a list or a deck.').parts.size);
  out.allowance.spend('terms', value.parts.size, place);
  const held = ([...value.parts.values()] as Typed[]).map(({ expr }) => expr);
  return out.hold(held.reduce((sum, cards) => out.arithmetic('add', sum, cards, place)));
}
