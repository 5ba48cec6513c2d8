import type { LocatedText } from '../../grids/read-grid.ts';
import { fail } from '../../problems/problem.ts';
import { didYouMean, quote } from '../../problems/phrases.ts';
import { formula, withParts } from './parse-formula.ts';
import { isName, KEYWORDS, type Name, type Statement, type Template } from './syntax.ts';
import { Tokens, unquoted } from './tokens.ts';

const STATEMENT_FORM =
  'Start the line with a name and =, or with roll, if, repeat, while, for, refuse, say, break or stop.';

export function parseProcedure(source: LocatedText): Statement[] {
  const tokens = new Tokens(source, true);
  const body = statements(tokens);
  if (tokens.peek().kind !== 'end') {
    fail(tokens.peek().place, 'This } closes nothing.', 'Remove it, or add the { that it closes.');
  }
  return body;
}

function statements(tokens: Tokens): Statement[] {
  const body: Statement[] = [];
  const atEnd = (): boolean => tokens.at('}') || tokens.peek().kind === 'end';
  for (tokens.skipLines(); !atEnd(); tokens.skipLines()) {
    body.push(statement(tokens));
    if (!atEnd() && tokens.peek().kind !== 'newline') {
      tokens.unexpected(
        'the end of the line',
        'Give each step its own line. Is a sign such as + missing?',
      );
    }
  }
  return body;
}

function braced(tokens: Tokens): Statement[] {
  const { place } = tokens.peek();
  tokens.expect('{', 'Put the steps in braces: { result = R }.');
  const body = tokens.nested(() => statements(tokens));
  if (!tokens.accept('}')) fail(place, 'This { is never closed.', 'Add } after its last step.');
  return body;
}

function statement(tokens: Tokens): Statement {
  const { kind, text, place } = tokens.peek();
  tokens.hint = undefined;
  // "assume" is not reserved: it starts a step only where a sentence follows it.
  if (kind === 'name' && text === 'assume' && tokens.peek(1).kind === 'text') {
    tokens.take();
    return guarded(tokens, { kind: 'assume', place, text: unquoted(tokens.take().text) });
  }
  if (kind === 'name')
    return text === 'for' && tokens.peek(1).kind === 'name' ? each(tokens) : assignment(tokens);
  if (kind === 'symbol' && KEYWORDS.has(text) && tokens.at('=', 1)) {
    fail(
      place,
      `${quote(text)} is part of the language, so it cannot be a name.`,
      `Choose another, such as my_${text}.`,
    );
  }
  if (tokens.at('if')) return conditional(tokens, 1);
  if (tokens.accept('roll')) {
    const fix = 'Name the roll: roll die = d6.';
    const targets = [tokens.name(fix)];
    while (tokens.accept(',')) targets.push(tokens.name(fix));
    tokens.expect('=', fix);
    return { kind: 'roll', place, targets, value: formula(tokens) };
  }
  if (tokens.accept('repeat')) {
    const times = formula(tokens);
    return { kind: 'repeat', place, times, counter: counter(tokens), body: braced(tokens) };
  }
  if (tokens.accept('while'))
    return { kind: 'while', place, test: formula(tokens), body: braced(tokens) };
  for (const word of ['refuse', 'say'] as const) {
    if (tokens.accept(word))
      return guarded(tokens, { kind: word, place, message: template(tokens) });
  }
  for (const word of ['break', 'stop'] as const) {
    if (tokens.accept(word)) return guarded(tokens, { kind: word, place });
  }
  return tokens.unexpected('a step', STATEMENT_FORM);
}

function counter(tokens: Tokens): Name | undefined {
  return tokens.accept('as') ? tokens.name('Name the count: repeat 3 as turn.') : undefined;
}

/** "for" is not reserved: it starts a loop only where another name follows it. */
function each(tokens: Tokens): Statement {
  const { place } = tokens.take();
  const item = tokens.name('');
  tokens.expect('in', 'Write, for example: for unit in force { … }.');
  const list = formula(tokens);
  return { kind: 'for', place, item, list, counter: counter(tokens), body: braced(tokens) };
}

function assignment(tokens: Tokens): Statement {
  const name = tokens.name('');
  const target = withParts(tokens, { kind: 'name', ...name });
  const sign = tokens.at('+=') || tokens.at('-=') ? tokens.take() : undefined;
  if (!sign && !tokens.accept('=')) {
    tokens.unexpected(
      `= after ${quote(name.text)}`,
      didYouMean(name.text, KEYWORDS) ?? STATEMENT_FORM,
    );
  }
  return {
    kind: 'assign',
    place: name.place,
    target,
    sign: sign && { text: sign.text, place: sign.place },
    value: formula(tokens),
  };
}

function conditional(tokens: Tokens, length: number): Statement {
  tokens.checkChain(length);
  const { place } = tokens.take();
  const test = formula(tokens);
  const yes = braced(tokens);
  if (tokens.peek().kind === 'newline' && tokens.at('else', 1)) tokens.take();
  if (!tokens.accept('else')) return { kind: 'if', place, test, yes, no: [] };
  const no = tokens.at('if') ? [conditional(tokens, length + 1)] : braced(tokens);
  return { kind: 'if', place, test, yes, no };
}

function guarded(tokens: Tokens, action: Statement): Statement {
  if (!tokens.accept('if')) return action;
  return { kind: 'if', place: action.place, test: formula(tokens), yes: [action], no: [] };
}

function template(tokens: Tokens): Template {
  if (tokens.peek().kind !== 'text') {
    tokens.unexpected(
      'a sentence in quotation marks',
      'Write, for example: refuse "Out of range" if range > 3.',
    );
  }
  const { text, offset } = tokens.take();
  const sentence = unquoted(text);
  const names = [...sentence.matchAll(/\{([^{}]*)\}/g)].map(({ 1: name = '', index }) => {
    const place = tokens.source.placeAt(offset + index + 2);
    if (!isName(name))
      fail(
        place,
        `${quote(name)} is not a name.`,
        'Braces in a sentence hold one name, as in {terrain}.',
      );
    return { text: name, place };
  });
  return { pieces: sentence.split(/\{[^{}]*\}/), names };
}
