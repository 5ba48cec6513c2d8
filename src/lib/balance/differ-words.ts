/** What a search for differences found, in sentences. */
import { BY_STRENGTH } from '../rules/combat/table-roll.ts';
import { describeDifference, percent } from '../wording/format.ts';
import { countValues } from '../figures/input-values.ts';
import type { Figure } from '../figures/results.ts';
import { describeChanges, describeValues, inputName } from '../wording/situation-words.ts';
import { describeFigure, unitOf, writeFigure } from '../wording/figure-text.ts';
import {
  capitalised,
  counted,
  inQuotes,
  isolated,
  joinWords,
  uncapitalised,
  withCommas,
} from '../problems/phrases.ts';
import type { Input, RuleFile, Situation, Value } from '../rules/rule-file.ts';
import type { Differences, DifferRequest } from './differ.ts';
import { signOf, sortOf, type Gap } from './gap.ts';
import type { Region } from './region.ts';
import type { Turn } from './turns.ts';

const MAX_PLAYED_VALUES = 128;

export interface GapWords {
  situation: Situation;
  /** Against the situation at hand. */
  where: string;
  what: string;
  /** The figure that moves there. */
  figure?: Figure;
}

export interface DifferWords {
  headline: string;
  coverage: string;
  largest: GapWords[];
  turns: { text: string; input: string; situation: Situation }[];
  /** Said where there are no turns. */
  direction?: string;
  assumptions: string[];
}

export function describeGap(file: RuleFile, { before, after, kind, moved }: Gap): string {
  if (kind === 'none')
    return before.status === 'ok' ? 'No difference shows.' : 'Neither allows it.';
  if (!moved) {
    const refusing = before.status === 'ok' ? after : before;
    return `${refusing.isFault ? 'A fault' : 'Not allowed'} under ${isolated(refusing.variant.name)} only. ${refusing.reason ?? ''}`.trim();
  }
  const { figure, difference } = moved;
  return `${capitalised(describeFigure(file, figure))} ${difference.size > 0 ? 'rises' : 'falls'} from ${writeFigure(figure, before)} to ${writeFigure(figure, after)} (${describeDifference(difference, unitOf(figure))}).`;
}

function condition(file: RuleFile, name: string, values: Iterable<Value>): string {
  return `${inQuotes(inputName(file, name))} is ${describeValues(file.inputs.get(name)!, [...values])}`;
}

function conditionsOf(file: RuleFile, only: Iterable<[string, Iterable<Value>]>): string {
  return joinWords([...only].map(([name, values]) => condition(file, name, values)));
}

/** Such as an imported table's modifier. Most of its range is never played, so a share of it means nothing. */
const isOpenField = (input: Input): boolean =>
  input.kind === 'number' && countValues(input) > MAX_PLAYED_VALUES;

/** Whether both variants take a strength to the same column. */
function pickColumnsAlike({ pair }: DifferRequest): boolean {
  const [first, second] = pair.map(({ variant: { fixed, rules, procedure, combat }, program }) =>
    JSON.stringify([
      [...fixed],
      [...rules.values()].map(({ text }) => text),
      procedure?.text ?? combat!.steps,
      program!.tables.map(({ columns }) => columns.labels),
    ]),
  );
  return first === second;
}

/** Fewer conditions are as true as all of them, so those that tell a reader nothing are left out. */
function tellingConditions(file: RuleFile, request: DifferRequest, only: Region['only']): string {
  const all = [...only].map(([name, values]) => {
    const input = file.inputs.get(name)!;
    const labels =
      input.kind === 'choice' && pickColumnsAlike(request) ? (input.columns ?? []) : [];
    const columns = [...values].filter((value) => labels.includes(value as string));
    // The other values leave the column to the strengths, which then pick one of these.
    const isByColumn = columns.length > 0 && columns.length < values.size;
    if (input.kind === 'choice' && values.size === 1 && values.has(BY_STRENGTH))
      return { text: 'the strengths pick the column', isTelling: false };
    return {
      text: isByColumn
        ? `the column, named or picked by strength, is ${describeValues(input, columns)}`
        : condition(file, name, values),
      isTelling: !isOpenField(input) || !values.has(request.here.get(name)!),
    };
  });
  const telling = all.filter(({ isTelling }) => isTelling);
  return joinWords((telling.length > 0 ? telling : all).map(({ text }) => text));
}

/** A headline is false without the held inputs that are not at their defaults. */
function heldSettings(file: RuleFile, { held, here }: DifferRequest): string {
  const set = [...new Set(held)].filter(
    (name) => here.get(name) !== file.inputs.get(name)?.default,
  );
  return conditionsOf(
    file,
    set.map((name) => [name, [here.get(name)!]]),
  );
}

function describeTurn(file: RuleFile, { here, figure, pair }: DifferRequest, turn: Turn): string {
  const input = file.inputs.get(turn.input)!;
  const others = describeChanges(
    file,
    new Map(turn.situation).set(input.name, here.get(input.name)!),
    here,
  );
  return `${isolated(pair[1].variant.name)} lowers ${describeFigure(file, figure)} where ${condition(file, input.name, turn.lowers)}, and raises it at ${describeValues(input, turn.raises)}${file.inputs.size > 1 ? ` (${others ? `${others}; all else` : 'all else'} as at hand)` : ''}.`;
}

function headlineOf(
  file: RuleFile,
  request: DifferRequest,
  { region, coverage, largest }: Differences,
): string {
  const names = joinWords(request.pair.map(({ variant }) => variant.name));
  const searched = coverage === 'complete' ? 'situation' : 'situation searched';
  if (!region)
    return largest.length > 0 ? `${names} differ.` : `No difference between ${names} was found.`;
  if (region.share === 0) return `${names} give the same odds in every ${searched}.`;
  const conditions = tellingConditions(file, request, region.only);
  if (conditions)
    return `${coverage === 'complete' ? '' : 'In the situations searched, '}${names} differ only where ${conditions}.`;
  if (region.isExact) return `${names} differ in every ${searched}.`;
  return `${names} differ in ${[...file.inputs.values()].some(isOpenField) ? 'some' : percent(region.share)} of the situations searched.`;
}

function coverageOf(file: RuleFile, { held }: DifferRequest, found: Differences): string {
  const { situations, tried, region, narrowed } = found;
  const all =
    situations < 1e15 ? withCommas(situations) : `about 10^${Math.round(Math.log10(situations))}`;
  const windows = [...narrowed].map(([name, values]) => condition(file, name, values));
  const kept = [...file.inputs.values()]
    .filter(({ name, assumption }) => assumption ?? held.includes(name))
    .map(({ name }) => inQuotes(inputName(file, name)));
  return [
    !region
      ? `This is a sample: ${withCommas(tried)} of ${all} situations were tried, led by the largest gaps so far. Larger gaps may exist.`
      : windows.length > 0
        ? `The search was partial: it covered the ${all} situations in which ${joinWords(windows)}.`
        : `The search was complete: it covered ${situations === 1 ? 'the one situation' : `all ${all} situations`}.`,
    region &&
      region.only.size > 0 &&
      (region.isExact
        ? `They differ in every one where ${conditionsOf(file, region.only)}.`
        : ![...file.inputs.values()].some(isOpenField) &&
          `They differ in ${percent(region.share)} of them.`),
    kept.length > 0 &&
      `${joinWords(kept)} kept ${kept.length > 1 ? 'their settings' : 'its setting'}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

function directionOf(
  file: RuleFile,
  figure: Figure,
  name: string,
  found: Differences,
): string | undefined {
  const signs = new Set(found.largest.map(signOf).filter(Boolean));
  if (found.turns.length > 0 || signs.size === 0) return undefined;
  const figureName = describeFigure(file, figure);
  if (signs.size > 1)
    return `${name} raises ${figureName} in some situations and lowers it in others.`;
  const opposite = signs.has(1) ? 'lowers' : 'raises';
  return found.coverage === 'complete'
    ? `${found.largest.some(({ kind }) => kind === 'refusal') ? 'Where both allow it, ' : ''}${name} never ${opposite} ${figureName}.`
    : `No situation was found in which ${name} ${opposite} ${figureName}.`;
}

function assumptionsOf(file: RuleFile, { here, readings }: Differences): string[] {
  if (!here || readings.length === 0) return [];
  const changed = readings.filter((gap) => sortOf(gap) !== sortOf(here));
  const verdict = `In the situation at hand: ${uncapitalised(describeGap(file, here))}`;
  if (changed.length === 0) {
    const settings =
      readings.length === 1
        ? 'the other setting'
        : `the ${counted(readings.length, 'other setting')}`;
    return [`${verdict} That verdict survives ${settings} of the assumptions.`];
  }
  return [
    `${verdict} That verdict does not survive every setting of the assumptions.`,
    ...changed
      .slice(0, 4)
      .map(
        (gap) =>
          `${describeChanges(file, gap.situation, here.situation)}. ${describeGap(file, gap)}`,
      ),
  ];
}

export function differWords(
  file: RuleFile,
  request: DifferRequest,
  found: Differences,
): DifferWords {
  const { here, pair, figure } = request;
  const held = heldSettings(file, request);
  return {
    headline: `${headlineOf(file, request, found)}${held && ` That is while ${held}.`}${found.restsOn.length > 0 ? ' The largest gaps rest on an assumption.' : ''}`,
    coverage: coverageOf(file, request, found),
    largest: found.largest.map((gap) => ({
      situation: gap.situation,
      where: describeChanges(file, gap.situation, here) || 'The situation at hand',
      what: describeGap(file, gap),
      figure: gap.moved?.figure,
    })),
    turns: found.turns.map((turn) => ({ ...turn, text: describeTurn(file, request, turn) })),
    direction: directionOf(file, figure, isolated(pair[1].variant.name), found),
    assumptions: [
      ...assumptionsOf(file, found),
      ...found.restsOn.map(
        (name) =>
          `${file.inputs.get(name)!.assumption} With ${inQuotes(inputName(file, name))} read the other way, the gaps that are listed here close.`,
      ),
    ],
  };
}
