/** One trial, told step by step. */
import { edgesPassed } from '../engine/cell-events.ts';
import type { RolledDie } from '../engine/roll-pool.ts';
import { runTrial, type TraceEvent } from '../engine/tracer.ts';
import { writeNumber } from '../probability/exact-number.ts';
import type { Dice } from '../probability/random-stream.ts';
import { LIMITS } from '../problems/limits.ts';
import { counted } from '../problems/phrases.ts';
import { fillSentence } from '../rules/plan/bind.ts';
import type { Lookup } from '../rules/plan/look-up.ts';
import { decode, type Plan } from '../rules/plan/plan.ts';
import type { RuleFile } from '../rules/rule-file.ts';
import { writeValue } from '../rules/situation.ts';
import { outcomeLabel } from './number-rows.ts';
import { describeWorking, EDGE_WORDS } from './working.ts';

const MAX_LINES = 200;
const MAX_FACES = 200;

export interface StoryLine {
  kind: 'heading' | 'roll' | 'lookup' | 'note';
  /** How many calls deep it happens. */
  depth: number;
  text: string;
  faces?: RolledDie[];
  facesLeftOut?: number;
}

export interface Story {
  lines: StoryLine[];
  linesLeftOut: number;
  ending: string[];
}

function describeLookup(plan: Plan, lookup: Lookup): string {
  const { title, rows, columns, type: common, columnTypes } = plan.tables[lookup.step.table]!;
  const width = columns.labels.length;
  const type = columnTypes?.[lookup.cell % width] ?? common;
  const rowLabel = rows.labels[Math.floor(lookup.cell / width)]!;
  const key = rows.ofWords ? rowLabel : writeNumber(lookup.row);
  const row = key === rowLabel ? `row ${rowLabel}` : `${key} is row ${rowLabel}`;
  const shift = lookup.shift === 0 ? '' : ` after a shift of ${lookup.shift}`;
  const column = width > 1 ? `, column ${columns.labels[lookup.cell % width]}${shift}` : '';
  const edges = edgesPassed(plan, lookup).map((edge) => ` (${EDGE_WORDS[edge]})`);
  return `${title}: ${row}${column} gives ${writeValue(decode(plan.words, type, lookup.value))}${edges.join('')}`;
}

function lineFor(plan: Plan, event: Exclude<TraceEvent, { kind: 'dice' }>): StoryLine | undefined {
  if (event.kind === 'lookup')
    return { kind: 'lookup', depth: event.step.depth, text: describeLookup(plan, event) };
  const { note, values } = event;
  const { depth } = note;
  const [value = 0] = values;
  switch (note.kind) {
    case 'roll':
      return {
        kind: 'roll',
        depth,
        text: `${note.verb ?? 'Roll'} ${values.length > 1 ? note.dice.replace(/\(.*?\)/, String(Math.max(0, values[1]!))) : note.dice}${note.name && note.name !== 'die' ? ` (${note.name})` : ''}${values.length > 0 ? `: ${writeNumber(value)}` : ''}`,
      };
    case 'pass':
      return { kind: 'heading', depth, text: `${note.label} ${value}` };
    case 'call':
      return { kind: 'heading', depth: depth + 1, text: note.title };
    case 'change':
      return {
        kind: 'note',
        depth,
        text: `${note.label}: now ${note.type === 'switch' ? (value ? 'yes' : 'no') : writeValue(decode(plan.words, note.type, value))}`,
      };
    case 'say':
    case 'refusal':
      return { kind: 'note', depth, text: fillSentence(note, values, plan.words) };
    default: {
      const text = describeWorking(plan, note, values);
      return text === undefined ? undefined : { kind: 'note', depth, text };
    }
  }
}

export function rollOnce(file: RuleFile, plan: Plan, dice: Dice): Story {
  const lines: StoryLine[] = [];
  let linesLeftOut = 0;
  let faces: RolledDie[] = [];
  // A rule is worked out at every use, but is worth telling only once under each heading.
  const told = new Set<string>();

  const trial = runTrial(plan, dice, (event) => {
    if (event.kind === 'dice') {
      for (const die of event.dice) faces.push(die);
      return;
    }
    const line = lineFor(plan, event);
    if (!line) return;
    if (line.kind === 'heading') told.clear();
    if (line.kind === 'roll') {
      line.faces = faces.slice(0, MAX_FACES);
      line.facesLeftOut = faces.length - line.faces.length;
      faces = [];
    }
    if (event.kind === 'note' && (event.note.kind === 'rule' || event.note.kind === 'odds')) {
      if (told.has(line.text)) return;
      told.add(line.text);
    }
    if (lines.length < MAX_LINES) lines.push(line);
    else linesLeftOut++;
  });

  if (trial.kind === 'refused') return { lines, linesLeftOut, ending: ['Not allowed'] };
  if (trial.kind === 'unfinished') {
    return {
      lines,
      linesLeftOut,
      ending: [`Unfinished after ${counted(LIMITS.stepsPerTrial, 'step')}`],
    };
  }
  const ending = plan.measures.map(({ name, type }, index) => {
    const measure = file.measures.get(name)!;
    return `${measure.label}: ${outcomeLabel(file, measure, decode(plan.words, type, trial.values[index]!))}`;
  });
  return { lines, linesLeftOut, ending };
}

/** Explains the marks on the story's dice. Empty where there are none. */
export function keyTo({ lines }: Story): string {
  const dice = lines.flatMap(({ faces }) => faces ?? []);
  const meanings: [(die: RolledDie) => unknown, string][] = [
    [({ setAside }) => setAside === 'dropped', 'A die that is struck through does not count.'],
    [({ setAside }) => setAside === 'rerolled', 'An arrow leads to a reroll.'],
    [({ explodes }) => explodes, 'A die with a double edge exploded.'],
    [({ scores }) => scores, 'A shaded die is counted, or wins its pair.'],
  ];
  return meanings.flatMap(([applies, meaning]) => (dice.some(applies) ? meaning : [])).join(' ');
}
