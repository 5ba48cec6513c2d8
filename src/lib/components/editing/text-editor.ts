/** CodeMirror, set up for rule files. It is loaded only when the Rule text tab is opened. */
import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { yaml } from '@codemirror/lang-yaml';
import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { lintGutter, setDiagnostics } from '@codemirror/lint';
import { Annotation, EditorState } from '@codemirror/state';
import {
  Decoration,
  EditorView,
  keymap,
  lineNumbers,
  MatchDecorator,
  ViewPlugin,
  type DecorationSet,
  type ViewUpdate,
} from '@codemirror/view';
import { tags } from '@lezer/highlight';
import { KEYWORDS } from '../../rules/language/syntax.ts';

export interface RuleEditor {
  setText(text: string): void;
  showMistake(mistake?: { line: number; column: number; message: string }): void;
  destroy(): void;
}

const fromOutside = Annotation.define<boolean>();
const WORDS = new RegExp(
  String.raw`\b(?:\d*d\d+|\d+[dD][\dF]\w*|for(?= \w+ in )|${[...KEYWORDS].join('|')})\b(?!:)`,
  'g',
);
const PROSE =
  /^\s*(?:- )?(?:title|about|name|label|says|note|help|source|caveat|assumption|game|missing):|^\s*#|\|.*\|/;

/** To YAML a procedure is plain text, so the language's own words and dice are marked by pattern. */
const languageWords = new MatchDecorator({
  regexp: WORDS,
  decorate(add, from, to, _, view) {
    const line = view.state.doc.lineAt(from);
    const isQuoted = line.text.slice(0, from - line.from).split('"').length % 2 === 0;
    const isCode =
      /[=<>[{]|\bformula:|^\s*(refuse|say|stop|break|\})|\bd\d/.test(line.text) &&
      !PROSE.test(line.text) &&
      !/\b(label|says):/.test(line.text);
    if (isCode && !isQuoted) add(from, to, Decoration.mark({ class: 'cm-rule-word' }));
  },
});

const markLanguageWords = ViewPlugin.define(
  (view) => ({
    marks: languageWords.createDeco(view),
    update(this: { marks: DecorationSet }, update: ViewUpdate) {
      this.marks = languageWords.createDeco(update.view);
    },
  }),
  { decorations: ({ marks }) => marks },
);

const colours = HighlightStyle.define([
  { tag: tags.definition(tags.propertyName), color: 'var(--series-1)' },
  { tag: tags.string, color: 'var(--series-3)' },
  { tag: tags.comment, color: 'var(--quiet)', fontStyle: 'italic' },
]);

const theme = EditorView.theme({
  '&': {
    border: '1px solid var(--rule)',
    borderRadius: '0.5rem',
    background: 'var(--card)',
    fontSize: '0.8125rem',
    maxHeight: '75vh',
  },
  '.cm-content': { caretColor: 'var(--ink)' },
  '.cm-gutters': {
    border: '0',
    borderRadius: '0.5rem 0 0 0.5rem',
    background: 'var(--card)',
    color: 'var(--quiet)',
  },
  '.cm-tooltip': { background: 'var(--card)', color: 'var(--ink)' },
  '.cm-rule-word, .cm-rule-word *': { color: 'var(--series-4)', fontWeight: '600' },
});

/** Without `ontype`, the text can only be read. */
export function createRuleEditor(
  parent: HTMLElement,
  text: string,
  ontype?: (text: string) => void,
): RuleEditor {
  const view = new EditorView({
    parent,
    doc: text,
    extensions: [
      lineNumbers(),
      lintGutter(),
      history(),
      yaml(),
      syntaxHighlighting(colours),
      markLanguageWords,
      theme,
      keymap.of([...defaultKeymap, ...historyKeymap]),
      EditorState.readOnly.of(!ontype),
      EditorView.contentAttributes.of({ 'aria-label': 'Rule text', tabindex: '0' }),
      EditorView.updateListener.of(({ docChanged, transactions, state }) => {
        if (docChanged && !transactions.some((transaction) => transaction.annotation(fromOutside)))
          ontype?.(state.doc.toString());
      }),
    ],
  });

  return {
    setText(next) {
      const { doc } = view.state;
      if (next !== doc.toString())
        view.dispatch({
          changes: { from: 0, to: doc.length, insert: next },
          annotations: fromOutside.of(true),
        });
    },
    showMistake(mistake) {
      const { doc } = view.state;
      const diagnostics = (mistake ? [mistake] : []).map(({ line: number, column, message }) => {
        const line = doc.line(Math.min(number, doc.lines));
        const from = Math.min(line.from + column - 1, line.to);
        return {
          from,
          to: from + (/^\w+|^\S/.exec(line.text.slice(column - 1))?.[0].length ?? 0),
          severity: 'error' as const,
          message,
        };
      });
      view.dispatch(setDiagnostics(view.state, diagnostics));
    },
    destroy: () => view.destroy(),
  };
}
