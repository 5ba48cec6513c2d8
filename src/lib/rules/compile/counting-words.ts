/** What "Roll once" says that a roll is counted for, in the formula's own words. */
import { writeNumber } from '../../probability/exact-number.ts';
import type { BinaryOperator, Formula } from '../language/syntax.ts';
import type { Scope } from './scope.ts';

const MAX_LENGTH = 48;
/** From the loosest to the tightest. */
const LEVELS = ['or', 'and', 'not', '== != < <= > >= in', ':', '+ -', '* /'].map((signs) =>
  signs.split(' '),
);

const levelOf = (sign: BinaryOperator | 'not' | 'in'): number =>
  LEVELS.findIndex((signs) => signs.includes(sign));

/** Such as ", counting die >= 4". A formula that is long, or that holds other dice, is not spelt out. */
export function describeCounting(
  scope: Scope,
  counter: string,
  root: Formula,
  pool: Formula,
): string {
  let isPlain = true;
  const listed = (formulas: Formula[]): string => formulas.map((one) => write(one)).join(', ');

  function write(formula: Formula, least: number = 0): string {
    const bracketed = (level: number, text: string): string => (level < least ? `(${text})` : text);
    const meant =
      (formula.kind === 'name' && scope.variant.rules.get(formula.text)?.formula) || formula;
    if (formula === pool || meant === pool) return pool.kind === 'call' ? 'card' : 'die';
    switch (formula.kind) {
      case 'number':
        return writeNumber(formula.value);
      case 'name':
      case 'word':
        return formula.text;
      case 'field':
        return `${write(formula.of)}.${formula.field.text}`;
      case 'index':
        return `${write(formula.of)}[${listed(formula.keys)}]`;
      case 'call':
        return `${formula.callee.text}(${listed(formula.args.map(({ value }) => value))})`;
      case 'in': {
        const level = levelOf('in');
        const options = listed(formula.options).replace(/(\d) - (?=\d)/g, '$1-');
        return bracketed(level, `${write(formula.subject, level + 1)} in (${options})`);
      }
      case 'unary':
        return formula.operator === '-'
          ? `-${write(formula.operand, LEVELS.length)}`
          : bracketed(levelOf('not'), `not ${write(formula.operand, LEVELS.length)}`);
      case 'binary': {
        const { left, operator, right } = formula;
        const level = levelOf(operator);
        const leftLevel = level === levelOf('==') ? level + 1 : level;
        return bracketed(level, `${write(left, leftLevel)} ${operator} ${write(right, level + 1)}`);
      }
      default:
        isPlain = false;
        return '';
    }
  }

  const text = write(root);
  const isCount = counter === 'count';
  if (!isPlain || text.length > MAX_LENGTH) return isCount ? ' and count' : ' and score';
  return `, ${isCount ? 'counting' : 'scoring'} ${text}`;
}
