/** Writes a generated rule tree out as a rule file. */
import { indented } from './rules.js';

/** Rows are "≤1", "2-3", "4" and "5". Columns start at -∞, 1, 1.5 and 3. */
const ROW_LABELS = ['≤1', '2-3', '4', '5'];
const COLUMN_LABELS = ['<1', '1:1', '3:2', '3+'];

const position = (tree, list) => `1 + mod(floor(${formula(tree)}), size(${list}))`;
const sheetRow = (test) => `units[if ${formula(test)} then pikes else guns]`;

function pool({ draws, count, faces, min, max, explode, reroll, picks, isBracketed }) {
  if (draws !== undefined) return `draw(pile, min(${draws}, size(pile)))`;
  const value = (number) => (isBracketed ? `(given - given + ${number})` : number);
  const test = ({ test }) => (test ? test.sign + value(test.value) : '');
  // `!=` is always a comparison, so a die explodes on one face with no sign.
  const burst = explode && `${explode.compounds ? '!!' : '!'}${test(explode)}`.replace('!=', '!');
  return [
    typeof count === 'number' ? value(count) : `(min(2, floor(${count})))`,
    'd',
    Array.isArray(faces) ? `{${faces}}` : faces === 'F' ? faces : value(faces),
    reroll && `${reroll.once ? 'ro' : 'r'}${test(reroll)}`,
    ...Object.entries({ ...picks, min, max }).map(
      ([letters, number]) => number !== undefined && letters + value(number),
    ),
    burst,
  ]
    .filter((part) => part !== undefined && part !== false)
    .join('');
}

function symbolPool({ draws, count, faces, reroll, explode }) {
  if (draws !== undefined) return `draw(cards, min(${draws}, size(cards)))`;
  return `(0 + ${count})d{${faces}}${reroll ? `ro("${reroll}")` : ''}${explode ? `!("${explode}")` : ''}`;
}

function reading({ kind, test, score, end, rank }, die) {
  if (kind === 'total') return `(${die})`;
  if (kind === 'rank') return `${end}(${die}, ${rank})`;
  return `${test ? 'count' : 'sum'}(${formula(test ?? score, { die })})`;
}

function bothReadings({ readings: [x, y] }) {
  return `x = ${reading(x, 'hand')}\ny = ${reading(y, 'hand')}`;
}

function formula(tree, names = {}) {
  const { die, loop } = names;
  const [a, b] = [tree.a, tree.b].map((one) => one && formula(one, names));
  switch (tree.kind) {
    case 'constant':
      return `(${tree.value})`;
    case 'variable':
      return tree.name;
    case 'input':
      return 'given';
    case 'rule':
      return 'bonus';
    case 'dice':
      return `${tree.count}d${tree.sides}`;
    case 'arithmetic':
    case 'compare':
      return `(${a} ${tree.sign} ${b})`;
    case 'divide':
      return `(${a} / ${tree.by})`;
    case 'function':
      return `${tree.name}(${a})`;
    case 'pair':
      return `${tree.name}(${a}, ${b})`;
    case 'mod':
      return `mod(${a}, ${tree.by})`;
    case 'choice':
    case 'either':
      return `(if ${formula(tree.test, names)} then ${a} else ${b})`;
    case 'keep':
      return `(${tree.end} ${tree.keep} of (min(3, floor(${tree.count})))d3)`;
    case 'sized-die':
      return `d(max(1, min(4, floor(${tree.sides}))))`;
    case 'lookup':
      return `chart[floor(${formula(tree.row)}), ${formula(tree.column)}, ${tree.shift}]`;
    case 'logic':
      return `(${a} ${tree.word} ${b})`;
    case 'not':
      return `(not ${a})`;
    case 'die':
      return die;
    case 'points':
      return `[${tree.points}][max(1, min(3, ${die}))]`;
    case 'pool':
      return reading(tree.reading, pool(tree.pool));
    case 'pairs':
      return `pairs(${pool(tree.pool)}, ${pool(tree.rival)}).${tree.part}`;
    case 'symbol':
      return `(shown == ${tree.symbol})`;
    case 'one-face':
      return `(d{${tree.faces}} == "${tree.faces[0]}")`;
    case 'deck-size':
      return '(size(pile) + size(cards))';
    case 'item':
      return `xs[${position(tree.at, 'xs')}]`;
    case 'unit':
      return `force[${position(tree.at, 'force')}]`;
    case 'unit-part':
      return `force[${position(tree.at, 'force')}].${tree.part}`;
    case 'best-part':
      return `best.${tree.part}`;
    case 'loop-part':
      return `${loop}.${tree.part}`;
    case 'member':
      return `force.${tree.part}`;
    case 'over-force':
      return reading(tree);
    case 'record':
      return `{count: ${formula(tree.count)}, cost: ${formula(tree.cost)}}`;
    case 'swapped':
      return '{cost: best.count, count: best.cost}';
    case 'over-sheet':
      return `sum(xs * units.${tree.part})`;
    case 'sheet-cell':
      return `${sheetRow(tree.test)}.${tree.part}`;
    case 'sheet-against':
      return `units[if ${formula(tree.test)} then pikes else guns, ${sheetRow(tree.other)}.kind]`;
    case 'effect':
      return `effects[floor(${formula(tree.row)})].${tree.part}`;
    case 'effect-kind':
      return `(effects[floor(${formula(tree.row)}), kind] == foot)`;
  }
}

function statements(body, hasCounts, depth = 0) {
  const block = (inner, more = '') =>
    `{\n${indented(statements(inner, hasCounts, depth + 1) + more)}\n}`;
  return body
    .map((tree) => {
      switch (tree.kind) {
        case 'assign':
          // Counts read z, and would go through its dice if it were given a roll and nothing more.
          return `${tree.name} = ${formula(tree.value)}${hasCounts && tree.name === 'z' ? ' + 0' : ''}`;
        case 'if':
          return `if ${formula(tree.test)} ${block(tree.yes)} else ${block(tree.no)}`;
        case 'repeat':
          return `repeat ${tree.times} ${block(tree.body, `\nbreak if ${formula(tree.breakIf)}`)}`;
        case 'while':
          return `fuel${depth} = 2\nwhile fuel${depth} > 0 and ${formula(tree.test)} ${block(tree.body, `\nfuel${depth} -= 1`)}`;
        case 'refuse':
          return `refuse "No." if ${formula(tree.test)}`;
        case 'stop':
          return `stop if ${formula(tree.test)}`;
        case 'break':
          return `break if ${formula(tree.test)}`;
        case 'add':
          return `${tree.name} += ${formula(tree.value)}`;
        case 'long-sum':
          return `${tree.name} = ${tree.terms.map((term) => formula(term)).join(' + ')}`;
        case 'trials':
          return `repeat ${tree.times} ${block(tree.body)}`;
        case 'open-loop':
          return `while ${formula(tree.test)} ${block(tree.body)}`;
        case 'set-part':
          return `${formula(tree.target, { loop: `unit${depth - 1}` })} ${tree.sign} ${formula(tree.value)}`;
        case 'set-best':
          return `best = ${formula(tree.value)}`;
        case 'set-unit':
          return `force[${position(tree.at, 'force')}] = best`;
        case 'for-force':
          return `for unit${depth} in force ${block([tree.change, ...tree.body], `\nbreak if ${formula(tree.breakIf)}`)}`;
        case 'for-sheet':
          return `for row in units as i {\n  if row.kind == foot { ${tree.name} += row.horse * i }\n}`;
        case 'take-stock':
          return `y += sum(xs * [1, 2, 3]) + sum(force.count * [4, 6] + force.cost * [5, 7]) + 8 * best.count + 9 * best.cost`;
        case 'named-roll':
          return [
            `roll hand = ${pool(tree.pool)}`,
            ...(tree.other ? [`if ${formula(tree.test)} { roll hand = ${pool(tree.other)} }`] : []),
            bothReadings(tree),
          ].join('\n');
        case 'roll-until':
          return `roll hand = ${pool(tree.pool)}
repeat 2 {
  break if ${reading(tree.wanted, 'hand')} != 0
  roll hand = ${pool(tree.pool)}
}
x = ${reading(tree.reading, 'hand')}`;
        case 'symbols':
          return `roll shown = ${symbolPool(tree.pool)}\n${bothReadings(tree)}`;
        default:
          return `answer = other(given = ${formula(tree.argument)})\n${tree.name} = if answer.allowed then answer.x else -1`;
      }
    })
    .join('\n');
}

function sheetTables(sheet) {
  const table = (name, labels) => `  ${name}:
    columns: { kind: words, foot: numbers }
    grid: |
      Row | kind | foot | horse
${sheet.map(({ kind, foot, horse }, row) => `      ${labels[row]} | ${kind} | ${foot} | ${horse}`).join('\n')}
`;
  return table('units', ['pikes', 'lancers', 'guns']) + table('effects', ['≤1', '2', '3+']);
}

const HELD = `xs = [2, given, -1]
force = [{count: 2, cost: 3}, {count: given, cost: 5}]
best = {count: 1, cost: 4}
pile = deck(2 of 1, min(2, max(0, floor(given))) of 2, 1 of 5)
cards = deck(2 of sun, 1 of moon+sun, 1 of star)
`;

/** A file with a `sheet` also has lists, records and decks. */
export function writeRules({ input, cells, rule, body, sheet }, callsOther) {
  const grid = [
    ['Roll', ...COLUMN_LABELS],
    ...cells.map((row, index) => [ROW_LABELS[index], ...row]),
  ];
  return `format: 1
title: Generated
inputs:
  given: { from: 0, to: 4, default: ${input} }
tables:
  chart: |
${indented(grid.map((row) => row.join(' | ')).join('\n'), 4)}
${sheet ? sheetTables(sheet) : ''}rules:
  bonus: ${formula(rule)}
${callsOther ? 'calls:\n  other: { rules: called.yaml, variant: original }' : ''}
procedure: |
  roll x = d3
  y = 1
  z = given
${indented((sheet ? HELD : '') + statements(body, sheet !== undefined))}
measures: { x: X, y: Y }
`;
}
