import { fail } from '../../problems/problem.ts';
import { offerValid, quote } from '../../problems/phrases.ts';
import {
  PIECE_KINDS,
  type Measure,
  type Part,
  type ResultWording,
  type RuleFile,
  type Variant,
} from '../rule-file.ts';
import type { Quantity } from '../combat/combat.ts';
import { quantitiesOf } from '../combat/quantities.ts';
import { withImpliedRoles } from './implied-roles.ts';
import { checkName, labelFrom } from './names.ts';
import { readInputs, readSettings } from './read-inputs.ts';
import { checkMeasureName, readTargets } from './read-targets.ts';
import { readSituations } from './read-situations.ts';
import { readUnits } from './read-units.ts';
import { readPieces, readVariants } from './read-variants.ts';
import {
  checkShape,
  type WrittenAmendment,
  type WrittenFile,
  type WrittenResults,
} from './schema.ts';
import { YamlSource, type Path } from './yaml-source.ts';

export interface RuleSource {
  id: string;
  /** The name to use in messages. */
  file: string;
  text: string;
  /** Copies of the files that it needs, where they are kept beside its text and not in it. */
  snapshots?: Record<string, string>;
}

export interface ParsedFile extends RuleSource {
  yaml: YamlSource;
  written: WrittenFile;
}

const EXTENSION_KEYS = [
  'format',
  'title',
  'game',
  'about',
  'source',
  'caveat',
  'results',
  'ordered',
  'units',
  'situations',
  'targets',
  'variants',
  'extends',
  'amends',
  'snapshots',
];

const KEPT = { files: 24, characters: 50_000 };
/** An edit reads its file several times, and again each file that it calls. The latest used is last. */
const recent = new Map<string, Pick<ParsedFile, 'yaml' | 'written'>>();

/** What it gives is shared, and must not be changed. */
export function parseRuleFile(source: RuleSource): ParsedFile {
  const parse = (): Pick<ParsedFile, 'yaml' | 'written'> => {
    const yaml = new YamlSource(source.file, source.text);
    return { yaml, written: withImpliedRoles(checkShape(yaml)) };
  };
  if (source.text.length > KEPT.characters) return { ...source, ...parse() };
  const key = `${source.file}\0${source.text}`;
  const parsed = recent.get(key) ?? parse();
  recent.delete(key);
  if (recent.set(key, parsed).size > KEPT.files) recent.delete(recent.keys().next().value!);
  return { ...source, ...parsed };
}

export function checkKeys(
  { yaml, written }: ParsedFile,
  keys: string[],
  kind: string,
  fix: string,
): void {
  const stray = Object.keys(written).find((key) => !keys.includes(key));
  if (stray) fail(yaml.keyPlace([stray]), `${kind} cannot have ${quote(stray)}.`, fix);
}

/** Reads a file by itself. Its names and types are checked when a library compiles it. */
export function readRuleFile({ id, text, yaml: source, written }: ParsedFile): RuleFile {
  const { sheet, ...withUnits } = readUnits(source, written, readInputs(source, written));
  const { inputs, situations } = readSituations(source, written, withUnits.inputs);
  const hasCombat = [written, ...Object.values(written.variants ?? {})].some(
    ({ combat }) => combat,
  );
  const plainMeasures = hasCombat ? undefined : readMeasures(source, written);
  const pieces = { ...readPieces(source, written), sheet };
  const variants = readVariants(source, [], written.variants, {
    inputs,
    pieces,
    variants: new Map(),
  });
  const results = readResults(source, ['results'], written.results);
  const measures =
    plainMeasures ?? readMeasures(source, written, quantitiesOf({ inputs, variants, results }));
  const { title, game, about, caveat } = written;
  return withCombatResults({
    id,
    text,
    title,
    game,
    about,
    caveat,
    source: written.source,
    inputs,
    situations,
    opening: readSettings(source, ['opening'], inputs, written.opening),
    results,
    ordered: written.ordered,
    measures,
    targets: readTargets(source, written, { inputs, measures }),
    headline: readHeadline(source, written, measures),
    pieces,
    variants,
    parts: readParts(source, written, [...variants.values()]),
    called: new Map(),
  });
}

/** Adds results and variants to a file. Results that are named again take the new order. */
export function amendRuleFile(
  base: RuleFile,
  source: YamlSource,
  path: Path,
  written: WrittenAmendment,
): RuleFile {
  const own = readResults(source, [...path, 'results'], written.results);
  const isReordered = [...own.keys()].some((code) => base.results.has(code));
  const codes = new Set(
    isReordered ? [...own.keys(), ...base.results.keys()] : [...base.results.keys(), ...own.keys()],
  );
  return withCombatResults({
    ...base,
    results: new Map([...codes].map((code) => [code, own.get(code) ?? base.results.get(code)!])),
    variants: readVariants(source, path, written.variants, base),
    called: new Map(base.called),
  });
}

/** "Morale check: Yes" could as well mean that the check was taken. */
function switchWords({ switchLabels, mayBePassedOver }: Quantity): Map<string, ResultWording> {
  const [yes, no = 'No'] = switchLabels ?? [];
  return new Map([
    ...(yes ? [['true', { label: yes }] as const] : []),
    ...(yes || mayBePassedOver
      ? [['false', { label: mayBePassedOver ? `${no}, or not rolled` : no }] as const]
      : []),
  ]);
}

/** Steps declare their own results. Those that the file names keep its words and its order. */
function withCombatResults(file: RuleFile): RuleFile {
  const quantities = quantitiesOf(file);
  if (quantities.size === 0) return file;
  const joined = (
    named: RuleFile['results'],
    more: RuleFile['results'] = new Map(),
  ): RuleFile['results'] => new Map([...named, ...more, ...named]);
  const cells = [...quantities.values()].filter(({ isCell }) => isCell);
  const measures = [...file.measures].map(([name, measure]) => {
    const quantity = quantities.get(measure.of ?? name);
    const { words, isCell } = quantity ?? {};
    const untested = quantity?.type === 'switch' ? switchWords(quantity) : undefined;
    const unnamed = [...(isCell ? [] : (words ?? untested ?? []))].map(
      ([code, wording]) => [code, file.results.get(code) ?? wording] as const,
    );
    return [name, { ...measure, results: joined(measure.results, new Map(unnamed)) }] as const;
  });
  return {
    ...file,
    results: cells.reduce((sofar, { words }) => joined(sofar, words), file.results),
    measures: new Map(measures),
  };
}

function withUnitSheet(base: RuleFile, { yaml, written }: ParsedFile): RuleFile {
  const { inputs, sheet } = readUnits(yaml, written, base.inputs);
  const variants = new Map([...base.variants].map(([id, variant]) => [id, { ...variant, sheet }]));
  return sheet ? { ...base, inputs, variants, pieces: { ...base.pieces, sheet } } : base;
}

export function extendRuleFile(extended: RuleFile, parsed: ParsedFile): RuleFile {
  const { id, text, yaml, written } = parsed;
  const withSheet = withUnitSheet(extended, parsed);
  const base = { ...withSheet, ...readSituations(yaml, written, withSheet.inputs) };
  checkKeys(
    parsed,
    EXTENSION_KEYS,
    'A file that extends another',
    'Put the change in a variant, or copy the whole of the other file.',
  );
  const {
    title,
    game = base.game,
    about = base.about,
    source = base.source,
    caveat = base.caveat,
  } = written;
  return {
    ...amendRuleFile(base, yaml, [], written),
    id,
    text,
    title,
    game,
    about,
    source,
    caveat,
    ordered: written.ordered ?? base.ordered,
    targets: [...base.targets, ...readTargets(yaml, written, base)],
    extends: written.extends,
  };
}

function readResults(
  source: YamlSource,
  path: Path,
  written: WrittenResults,
): Map<string, ResultWording> {
  return new Map(
    source
      .entries(path, written)
      .map(([code, { label = labelFrom(code), says, also }]) => [code, { label, says, also }]),
  );
}

/** `quantities` are what a combat's steps give, where the file has one. */
function readMeasures(
  source: YamlSource,
  written: WrittenFile,
  quantities?: Map<string, Quantity>,
): Map<string, Measure> {
  const measures = new Map<string, Measure>();
  for (const [name, { label, says, quantity = true, role, called, of, results }] of source.pieces(
    ['measures'],
    written.measures,
  )) {
    const path = ['measures', name];
    const place = source.keyPlace(path);
    checkName(name, place);
    if (name === 'allowed')
      fail(
        place,
        'A measure cannot be called "allowed", because every call gives that.',
        'Choose another name.',
      );
    const given = [quantities?.get(of ?? name)].find((one) => one?.step !== undefined);
    const when = given?.isRepeated ? ' in the last round' : '';
    measures.set(name, {
      name,
      place,
      of,
      label: label ?? (given ? given.label + when : labelFrom(name)),
      says: says ?? (given?.says && given.says + when),
      isQuantity: quantity,
      isResult: role === 'result',
      called: when ? undefined : called,
      results: readResults(source, [...path, 'results'], results),
    });
  }
  if (measures.size === 0 && quantities) {
    const [name, place] = ['nothing_yet', source.keyPlace([])];
    const results = new Map();
    measures.set(name, {
      name,
      place,
      label: 'Result',
      isQuantity: true,
      isResult: false,
      isPlaceholder: true,
      results,
    });
  }
  if (measures.size === 0) {
    fail(
      source.keyPlace(['measures']),
      'The file measures nothing.',
      'Add "measures:", and under it a name that the procedure sets, such as "result: What happens".',
    );
  }
  return measures;
}

function readHeadline(
  source: YamlSource,
  { headline }: WrittenFile,
  measures: Map<string, Measure>,
): RuleFile['headline'] {
  if (!headline) return { measure: [...measures.keys()][0]! };
  checkMeasureName(measures, headline.measure, source.place(['headline', 'measure']));
  return { ...headline, place: source.place(['headline', 'value']) };
}

function readParts(
  source: YamlSource,
  written: WrittenFile,
  variants: Variant[],
): Map<string, Part> {
  const taken = new Set<string>();
  return new Map(
    source
      .pieces(['parts'], written.parts)
      .map(([id, { label = labelFrom(id), tables = [], rules = [], calls = [] }]) => {
        checkName(id, source.keyPlace(['parts', id]));
        const part = { id, label, tables, rules, calls };
        for (const kind of PIECE_KINDS) {
          const known = new Set(variants.flatMap((variant) => [...variant[kind].keys()]));
          part[kind].forEach((name, index) => {
            const place = source.place(['parts', id, kind, index]);
            if (!known.has(name))
              fail(
                place,
                `${quote(name)} is not among the ${kind}.`,
                offerValid(name, known, kind),
              );
            if (taken.has(`${kind} ${name}`))
              fail(place, `${name} is already in a part.`, 'List it once.');
            taken.add(`${kind} ${name}`);
          });
        }
        return [id, part];
      }),
  );
}
