/** Turns dice notation into steps: one for each term of dice. */
import { boundsOf } from '../../dice/bounds.ts';
import type { NotationSource } from '../../dice/cursor.ts';
import type { Counting, Notation, NotationOf } from '../../dice/notation.ts';
import { mapPool, PICKS, type FaceTest } from '../../dice/pool.ts';
import { readNotation } from '../../dice/read-notation.ts';
import { LIMITS } from '../../problems/limits.ts';
import { withCommas } from '../../problems/phrases.ts';
import { fail, type Place } from '../../problems/problem.ts';
import { Allowance } from '../allowance.ts';
import type { Formula } from '../language/syntax.ts';
import { bind } from '../plan/bind.ts';
import { chosen, compared } from '../plan/logic.ts';
import { constant, slotValue, type Expr, type Plan } from '../plan/plan.ts';
import { addReading, emitPool } from './dice.ts';
import { Emitter } from './emitter.ts';
import type { Scope } from './scope.ts';

export const TOTAL = 'total';

const COMPARISONS = {
  '=': 'eq',
  '<>': 'ne',
  '<': 'lt',
  '<=': 'le',
  '>': 'lt',
  '>=': 'le',
} as const;

function passing({ sign, value }: FaceTest<Expr>, face: Expr): Expr {
  const fn = COMPARISONS[sign];
  return sign[0] === '>' ? compared(fn, value, face) : compared(fn, face, value);
}

class NotationCompiler {
  readonly #out: Emitter;
  readonly #source: NotationSource;

  constructor(out: Emitter, source: NotationSource) {
    this.#out = out;
    this.#source = source;
  }

  /** Each part is held in a slot, so that a long sum is no deep expression. */
  value(notation: Notation): Expr {
    const place = this.#source.placeAt(notation.start);
    return this.#out.counted(place, () => this.#out.hold(this.#expression(notation, place)));
  }

  #expression(notation: Notation, place: Place): Expr {
    const out = this.#out;
    const negative = (a: Expr): Expr => out.arithmetic('sub', constant(0), a, place);
    switch (notation.kind) {
      case 'number':
        return constant(notation.value);
      case 'dice':
        return this.#dice(notation, place);
      case 'group':
        return this.#group(notation, place);
      case 'arithmetic': {
        const { operator, a, b, at } = notation;
        return out.arithmetic(operator, this.value(a), this.value(b), this.#source.placeAt(at));
      }
      case 'negative':
        return negative(this.value(notation.a));
      case 'min':
      case 'max':
        return notation.members
          .map((member) => this.value(member))
          .reduce((a, b) => out.hold(compared(notation.kind, a, b)));
      case 'round': {
        // Notation rounds a half away from 0, where a plan rounds it up.
        const a = this.value(notation.a);
        const size = out.hold({ op: 'unary', fn: 'round', a: { op: 'unary', fn: 'abs', a } });
        return chosen(compared('lt', a, constant(0)), negative(size), size);
      }
      default:
        return { op: 'unary', fn: notation.kind, a: this.value(notation.a) };
    }
  }

  #count(notation: Notation): Expr {
    return this.#out.whole(this.value(notation), this.#source.placeAt(notation.start));
  }

  /** What one die, or one total of a group, adds. */
  #scorer(counting: Counting<Notation>): (face: Expr) => Expr {
    const [successes, failures] = [counting.successes, counting.failures].map(
      (test) => test && { sign: test.sign, value: this.value(test.value) },
    );
    return (face) => {
      if (!successes) return face;
      if (!failures) return passing(successes, face);
      const otherwise = chosen(passing(failures, face), constant(-1), constant(0));
      return chosen(passing(successes, face), constant(1), otherwise);
    };
  }

  #dice(term: NotationOf<'dice'>, place: Place): Expr {
    const out = this.#out;
    const { count, faces, ...modifiers } = term.pool;
    const most = boundsOf(count).high;
    if (most > LIMITS.poolDice && most < Infinity) {
      fail(
        place,
        `${withCommas(most)} dice are past the limit of ${withCommas(LIMITS.poolDice)} in a pool.`,
        'Roll fewer.',
      );
    }
    const counts = [count, ...PICKS.map((pick) => term.pool[pick])];
    const pool = mapPool(term.pool, (value) =>
      counts.includes(value) ? this.#count(value) : this.value(value),
    );
    const score = this.#scorer(term);
    const isOne = count.kind === 'number' && count.value === 1;
    if (isOne && 'sides' in faces && Object.keys(modifiers).length === 0)
      return score(out.die((pool.faces as { sides: Expr }).sides, place));
    const step = emitPool(out, pool, place);
    return addReading(out, step, { kind: 'sum', score: score(slotValue(step.face)) });
  }

  #group(group: NotationOf<'group'>, place: Place): Expr {
    const out = this.#out;
    const picks = PICKS.flatMap((pick) => {
      const number = group.picks[pick];
      return number ? [[pick, this.#count(number)] as const] : [];
    });
    const score = this.#scorer(group);
    const totals: Expr[] = [];
    for (const member of group.members) {
      let total = this.value(member);
      // An insertion sort, from the highest.
      for (const [at, held] of picks.length > 0 ? totals.entries() : [])
        [totals[at], total] = (['max', 'min'] as const).map((fn) =>
          out.hold(compared(fn, held, total)),
        ) as [Expr, Expr];
      totals.push(total);
    }
    return totals.reduce((sum, total, at) => {
      const scored = picks.reduce((kept, [pick, number]) => {
        const rank = constant(pick.endsWith('Highest') ? at : totals.length - 1 - at);
        const isKept = passing({ sign: pick.startsWith('keep') ? '<' : '>=', value: number }, rank);
        return chosen(isKept, kept, constant(0));
      }, score(total));
      return out.hold(out.arithmetic('add', sum, scored, place));
    }, constant(0));
  }
}

/** The function `dice("8d6>=5")`. Its one note has the whole total, which a log takes as the roll. */
export function compileNotation(scope: Scope, argument: Formula): Expr {
  const { place } = argument;
  if (argument.kind !== 'word')
    fail(place, 'dice needs notation in quotation marks.', 'Write, for example: dice("8d6>=5").');
  const { text } = argument;
  const source: NotationSource = {
    text,
    placeAt: (offset) => ({ ...place, column: place.column + 1 + offset }),
  };
  const total = new NotationCompiler(scope.out, source).value(readNotation(source));
  scope.note({ kind: 'roll', name: scope.rollName, dice: text.trim() }, total);
  return total;
}

/** The plan of an expression by itself. Its one measure is the total. */
export function notationPlan(notation: Notation, source: NotationSource): Plan {
  const out = new Emitter(new Allowance());
  const [refusalSlot, slot] = [out.slot(), out.slot()];
  const steps = out.steps(() => {
    out.set(slot, new NotationCompiler(out, source).value(notation));
    out.set(refusalSlot, constant(0));
  });
  const { slotCount, words, places, tables } = out;
  const measures = [{ name: TOTAL, type: 'number', slot } as const];
  return bind(
    { steps, slotCount, refusalSlot, measures, tables, words, places, inputSlots: new Map() },
    new Map(),
  );
}
