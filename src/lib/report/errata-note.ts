/** Lays out an errata note from what has been worked out for it. */
import { differenceIn } from '../figures/differences.ts';
import { describeDifference } from '../wording/format.ts';
import { outcomeLabel } from '../wording/number-rows.ts';
import type { Odds } from '../figures/odds.ts';
import { hasMean, hasOdds, valuesOf, type Figure, type VariantResult } from '../figures/results.ts';
import {
  describeChanges,
  describeSituation,
  inputName,
  valueLabel,
} from '../wording/situation-words.ts';
import type { Study } from '../figures/study.ts';
import { figureValue } from '../figures/figure.ts';
import { describeFigure, unitOf, writeFigure } from '../wording/figure-text.ts';
import { verdictOn } from '../wording/verdict.ts';
import { describeGap, differWords, type DifferWords } from '../balance/differ-words.ts';
import type { Differences, DifferRequest } from '../balance/differ.ts';
import { drivingRows, forbiddenRows, type ListedRow } from '../balance/driving-rows.ts';
import { gapBetween, type Gap } from '../balance/gap.ts';
import { isScale, type SweepAxis } from '../balance/sweep.ts';
import {
  describeStanding,
  describeTarget,
  describeWhere,
  type Judgement,
} from '../balance/targets.ts';
import { capitalised, inQuotes, isolated, joinWords, uncapitalised } from '../problems/phrases.ts';
import type { Measure, Provenance, RuleFile, Situation, Target } from '../rules/rule-file.ts';
import { listInUse, withoutList } from '../rules/situation-list.ts';
import type { Block, Chart } from './blocks.ts';
import { changesMade, playerAid, ruleChangesInWords, type Changes } from './changes.ts';
import { limitedReach } from './link-reach.ts';

const MAX_BARS = 12;

type Pair = [before: VariantResult, after: VariantResult];

/** One variant against the baseline. */
export interface Erratum {
  results: Pair;
  request: DifferRequest;
  differences: Differences;
  sweep?: { axis: SweepAxis; situation: Situation; cells: [Odds, Odds][] };
  /** Where a list of situations is in use. */
  listed?: { rows: ListedRow[]; cells: Odds[][] };
  /** Where there are several changes, each made alone. Without `gap`, `obstacle` says why. */
  alone: { label: string; gap?: Gap; obstacle?: string }[];
}

export interface NoteFacts {
  study: Study;
  errata: Erratum[];
  /** With the standing of each of the study's variants. */
  targets: [Target, Judgement[]][];
  assumptions: string[];
  link: { url: string } | { obstacle: string };
}

const heading = (level: 1 | 2 | 3, text: string): Block => ({ kind: 'heading', level, text });
const list = (items: string[]): Block[] =>
  items.length > 0 ? [{ kind: 'list', items: [...new Set(items)] }] : [];
const table = (header: string[], lines: string[][]): Block[] =>
  lines.length > 0 ? [{ kind: 'table', lines: [header, ...lines] }] : [];
const section = (level: 2 | 3, title: string, blocks: Block[]): Block[] =>
  blocks.length > 0 ? [heading(level, title), ...blocks] : [];
const namesOf = (pair: Pair): [string, string] => [pair[0].variant.name, pair[1].variant.name];

function chartRow(label: string, figure: Figure, pair: Pair): Chart['rows'][number] {
  const [before, after] = pair.map((result) => ({
    size: figureValue(figure, result),
    text: writeFigure(figure, result),
  }));
  const difference = pair.every(hasOdds) ? differenceIn(figure, pair[1], pair[0]) : undefined;
  return {
    label,
    figures: [before!, after!],
    change: difference ? describeDifference(difference, unitOf(figure)) : '',
  };
}

function measureBlocks(file: RuleFile, measure: Measure, pair: Pair): Block[] {
  const values = valuesOf(file, measure, pair);
  const rows = values.map((value) =>
    chartRow(outcomeLabel(file, measure, value), { measure: measure.name, value }, pair),
  );
  const weight = ({ figures }: Chart['rows'][number]): number =>
    Math.max(...figures.map(({ size = 0 }) => size));
  const likeliest = new Set(rows.toSorted((a, b) => weight(b) - weight(a)).slice(0, MAX_BARS));
  const mean = hasMean(measure, values) ? chartRow('', { measure: measure.name }, pair) : undefined;
  if (rows.length === 0) return [];
  const title = [
    measure.label,
    rows.length > MAX_BARS && ` (the ${MAX_BARS} likeliest values)`,
    mean &&
      `: the mean ${mean.change === 'same' ? `stays ${mean.figures[0].text}` : `goes from ${mean.figures[0].text} to ${mean.figures[1].text}`}`,
  ];
  return [
    {
      kind: 'bars',
      title: title.filter(Boolean).join(''),
      heading: 'Outcome',
      names: namesOf(pair),
      isChance: true,
      rows: rows.filter((row) => likeliest.has(row)),
    },
  ];
}

/** In the situation at hand or, where the change does nothing there, in the one where it does most. */
function oddsBlocks(
  { file, situation: here }: Study,
  { results, differences, listed }: Erratum,
): Block[] {
  const isIdle = !listed && differences.here?.kind === 'none';
  // A refusal ranks first, but it has no odds to set side by side.
  const allowed = differences.largest.find(({ kind }) => kind !== 'refusal');
  const largest = isIdle ? (allowed ?? differences.largest[0]) : undefined;
  const among = largest === differences.largest[0] ? '' : ', of the situations that both allow';
  const pair: Pair = largest ? [largest.before, largest.after] : results;
  const situation = largest?.situation ?? here;
  const { headline, details } = verdictOn(file, pair);
  const place = largest
    ? `Nothing changes in the situation at hand. ${describeSituation({ file, situation: here })} These odds are for where the change does most${among} (${describeChanges(file, situation, here)}).`
    : isIdle && 'This is for one situation.';
  const method = pair.some((result) => hasOdds(result) && !result.isExact)
    ? 'Figures marked “about” are simulated, and ± gives their 95% interval.'
    : pair.some(hasOdds) && 'The odds are exact.';
  return [
    { kind: 'paragraph', text: [place, headline, ...details, method].filter(Boolean).join(' ') },
    { kind: 'small', text: describeSituation({ file, situation }) },
    ...[...file.measures.values()].flatMap((measure) => measureBlocks(file, measure, pair)),
  ];
}

function rowBlocks({ file }: Study, { listed, results, request }: Erratum): Block[] {
  if (!listed) return [];
  const figure = verdictOn(file, results).figure ?? request.figure;
  const { caption, lines } = drivingRows(file, listed.rows, listed.cells, figure);
  return [
    { kind: 'paragraph', text: `This is for ${describeFigure(file, figure)}. ${caption}` },
    ...table(lines[0]!, lines.slice(1)),
    ...list(forbiddenRows(file, listed.rows, listed.cells)),
  ];
}

function whereBlocks(
  { file, situation }: Study,
  { request, sweep, results }: Erratum,
  words: DifferWords,
): Block[] {
  const blocks: Block[] = [
    {
      kind: 'paragraph',
      text: [words.headline, ...words.turns.map(({ text }) => text), words.direction]
        .filter(Boolean)
        .join(' '),
    },
    ...table(
      ['Changed from the situation at hand', 'What happens'],
      [...new Set(words.largest.map(({ what }) => what))].map((what) => [
        words.largest.flatMap((gap) => (gap.what === what ? gap.where : [])).join('; or '),
        what,
      ]),
    ),
    { kind: 'small', text: words.coverage },
  ];
  const isListed = listInUse(file, situation) !== undefined;
  const single = withoutList(situation);
  if (isListed)
    blocks.push({
      kind: 'small',
      text: `This part leaves the list aside, and starts from one situation. ${describeSituation({ file, situation: single })}`,
    });
  if (!sweep) return blocks;
  const { axis, cells } = sweep;
  const { name } = axis.input;
  const others = describeChanges(
    file,
    new Map(sweep.situation).set(name, situation.get(name)!),
    single,
  );
  const labels = axis.values.map((value) => valueLabel(axis.input, value));
  const gaps = cells.map((pair) => gapBetween(request.figure, sweep.situation, ...pair));
  if (gaps.every(({ kind }) => kind === 'none')) return blocks;
  const hidden = labels.filter((_, at) => gaps[at]!.kind === 'other');
  return [
    ...blocks,
    {
      kind: 'lines',
      title: `${capitalised(describeFigure(file, request.figure))}, by ${inQuotes(inputName(file, name))}${others && ` (${others})`}`,
      heading: inputName(file, name),
      names: namesOf(results),
      isChance: request.figure.value !== undefined,
      isScale: isScale(axis),
      note:
        hidden.length > 0
          ? `This figure is the same at ${joinWords(hidden)}, but other odds change there.`
          : undefined,
      rows: labels.map((label, at) => {
        const [row, { kind, moved }] = [chartRow(label, request.figure, cells[at]!), gaps[at]!];
        if (kind !== 'other') return row;
        const change = describeDifference(moved!.difference, 'points');
        return {
          ...row,
          change: `${row.change}, but ${describeFigure(file, moved!.figure)} moves ${change}`,
        };
      }),
    },
  ];
}

/** The verdict in one situation leads only if it shows a difference. */
function leadOf(
  file: RuleFile,
  { results, differences, listed }: Erratum,
  overall: string,
): string {
  if (listed)
    return `Over the list of situations: ${uncapitalised(verdictOn(file, results).headline)}`;
  if (differences.here?.kind === 'none') return overall;
  const { headline } = verdictOn(file, results);
  return `In the situation below: ${uncapitalised(headline)}${differences.region ? ` ${overall}` : ''}`;
}

function changeBlocks({ cells, rules, remarks }: Changes, names: string[]): Block[] {
  const blocks = [
    ...table(['Table', 'Row', 'Column', ...names], cells),
    ...table(['Rule', ...names], rules),
    ...list(remarks),
  ];
  return blocks.length > 0 ? blocks : [{ kind: 'paragraph', text: 'No cell or rule is changed.' }];
}

function eachChangeBlocks(
  { file, situation }: Study,
  { alone, results }: Erratum,
  { columns }: Changes,
): Block[] {
  const caption = (text: string, blocks: Block[]): Block[] =>
    blocks.length > 0 ? [{ kind: 'paragraph', text }, ...blocks] : [];
  return [
    ...caption(
      'These are the odds of one roll in each column that changes, for the results that move. A modifier is named where it takes one to show a change.',
      table(['Table', 'Column', 'Modifier', 'Result', ...namesOf(results), 'Change'], columns),
    ),
    ...caption(
      `Each change is made alone to ${isolated(results[0].variant.name)}, in the situation at hand or where it does most.`,
      table(
        ['Change', 'Where', 'What happens'],
        alone.map(({ label, gap, obstacle = '' }) =>
          gap
            ? [
                label,
                describeChanges(file, gap.situation, situation) || 'The situation at hand',
                describeGap(file, gap),
              ]
            : [label, '', obstacle],
        ),
      ),
    ),
  ];
}

function targetBlocks({ study, targets }: NoteFacts): Block[] {
  const { file, situation, variantPlans } = study;
  return [
    ...table(
      ['Target', ...variantPlans.map(({ variant }) => variant.name)],
      targets.map(([target, standings]) => [
        `${describeTarget(file, target)}. ${describeWhere(file, target, situation)}.`,
        ...standings.map(describeStanding),
      ]),
    ),
    ...targets.flatMap(([{ note, source }]): Block[] =>
      note ? [{ kind: 'small', text: `${note}${source ? ` Source: ${source}.` : ''}` }] : [],
    ),
  ];
}

function describeOrigin([name, { basis, source, note }]: [string, Provenance]): string[] {
  const facts = [
    basis && (basis === 'own' ? 'The user’s own.' : `${capitalised(basis)}.`),
    source && `${source}.`,
    note,
  ].filter(Boolean);
  return facts.length > 0 ? [`${name}: ${facts.join(' ')}`] : [];
}

function linkBlocks(link: NoteFacts['link']): Block[] {
  if ('obstacle' in link)
    return [{ kind: 'small', text: `There is no link to this comparison. ${link.obstacle}` }];
  const reach = limitedReach(link.url);
  return [
    { kind: 'link', text: 'Open this comparison in Grapeshot', url: link.url },
    ...(reach ? [{ kind: 'small', text: reach } as const] : []),
  ];
}

export function errataNote(facts: NoteFacts): Block[] {
  const { study, errata, link } = facts;
  const { library, file, variantPlans } = study;
  const isOne = errata.length === 1;
  const level = isOne ? 2 : 3;
  const changes = errata.map(({ results: [before, after] }) =>
    changesMade(library, { file, variant: before.variant }, { file, variant: after.variant }),
  );
  const against = ({ results }: Erratum): string =>
    `${isolated(results[1].variant.name)} against ${isolated(results[0].variant.name)}`;
  const found = errata.map(({ request, differences }) => differWords(file, request, differences));
  const sections = errata.flatMap((erratum, at): Block[] => [
    ...(isOne ? [] : [heading(2, against(erratum))]),
    { kind: 'lead', text: leadOf(file, erratum, found[at]!.headline) },
    heading(level, 'What changes'),
    ...changeBlocks(changes[at]!, namesOf(erratum.results)),
    ...section(level, 'What each change does', eachChangeBlocks(study, erratum, changes[at]!)),
    ...section(level, 'Odds before and after', oddsBlocks(study, erratum)),
    ...section(level, 'The rows that drive it', rowBlocks(study, erratum)),
    heading(level, 'Where it matters most'),
    ...whereBlocks(study, erratum, found[at]!),
  ]);
  const aids = errata.flatMap(({ results: [, { variant }] }, at): Block[] => {
    const unchanged = [...variant.tables.values()].flatMap(
      (one) => playerAid(file, variant, one) ?? [],
    );
    const shown =
      changes[at]!.aids.length > 0
        ? changes[at]!.aids
        : unchanged.map((aid) => ({ ...aid, note: `${aid.note} Its cells are unchanged.`.trim() }));
    return [
      ...shown.map((aid) => ({ ...aid, title: `${aid.title} (${variant.name})` })),
      ...list(
        ruleChangesInWords(changes[at]!).map((text) => (isOne ? text : `${variant.name}: ${text}`)),
      ),
    ];
  });
  const readings = errata.flatMap((erratum, at) =>
    found[at]!.assumptions.map((text) => (isOne ? text : `${against(erratum)}. ${text}`)),
  );
  const origins = [
    ...variantPlans.flatMap(({ variant }): [string, Provenance][] => [
      [variant.name, variant.provenance],
      ...(variant.id === errata[0]!.results[0].variant.id ? [...variant.tables.values()] : []).map(
        ({ title, provenance }): [string, Provenance] => [
          `${title}, before the change`,
          provenance,
        ],
      ),
    ]),
    ...changes.flatMap((change) => change.origins),
  ];
  const assumptions = list([...facts.assumptions, ...readings]);
  const sources = list([
    ...(file.source ? [`${file.source}.`] : []),
    ...origins.flatMap(describeOrigin),
  ]);
  return [
    heading(1, isOne ? `${file.title}: ${against(errata[0]!)}` : `${file.title}: errata note`),
    ...(file.game ? [{ kind: 'small', text: file.game } as const] : []),
    ...sections,
    ...section(2, 'Targets', targetBlocks(facts)),
    ...section(2, 'Assumptions', assumptions),
    ...section(2, 'Sources', sources),
    ...linkBlocks(link),
    ...(aids.length > 0
      ? [{ kind: 'heading', level: 2, text: 'Player aid', startsPage: true } as const, ...aids]
      : []),
  ];
}
