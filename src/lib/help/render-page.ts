/** One Markdown page of the manual, as the app shows it at /help/NAME/. */
import { slug } from 'github-slugger';
import MarkdownIt, { type Token } from 'markdown-it';
import anchor from 'markdown-it-anchor';

export interface Section {
  /** Empty for the text under the page's title. */
  id: string;
  heading: string;
  level: number;
  text: string;
}

export interface HelpPage {
  name: string;
  title: string;
  html: string;
  sections: Section[];
}

// The ids are GitHub's, so that a link in the Markdown leads to the same place here and there.
const markdown = new MarkdownIt().use(anchor, { slugify: (heading: string) => slug(heading) });
const { rules } = markdown.renderer;

// What scrolls sideways on a phone must be within the keyboard's reach.
rules.table_open = () => '<div class="scrolls" tabindex="0"><table>';
rules.table_close = () => '</table></div>';
rules.fence = (tokens, at) =>
  `<pre class="scrolls" tabindex="0"><code>${markdown.utils.escapeHtml(tokens[at]!.content)}</code></pre>`;

/** Every page is a folder here, so its neighbours are one level up. */
function relink(token: Token): void {
  const attribute = token.type === 'image' ? 'src' : 'href';
  const target = token.attrGet(attribute)?.toString();
  if (target === undefined || /^(#|https?:)/.test(target)) return;
  const page = target.replace(/\.md(?=#|$)/, '/');
  token.attrSet(attribute, `../${page}`);
  if (attribute === 'href' && page === target) token.attrSet('download', '');
}

function plainText({ children, content }: Token): string {
  if (!children) return content;
  return children
    .filter(({ type }) => type !== 'image')
    .map((child) => (child.type === 'softbreak' ? ' ' : child.content))
    .join('');
}

function sectionsOf(tokens: Token[]): Section[] {
  const sections: Section[] = [];
  tokens.forEach((token, at) => {
    const [opening, last] = [tokens[at - 1], sections.at(-1)];
    if (opening?.type === 'heading_open') {
      const level = Number(opening.tag.slice(1));
      const id = level === 1 ? '' : String(opening.attrGet('id'));
      sections.push({ id, heading: plainText(token), level, text: '' });
    } else if (last) {
      const words = /^t[dh]_close$/.test(token.type) ? '·' : plainText(token);
      last.text = `${last.text} ${words}`.trim();
    }
  });
  return sections;
}

export function renderPage(name: string, text: string): HelpPage {
  const tokens = markdown.parse(text, {});
  tokens.flatMap(({ children }) => children ?? []).forEach(relink);
  const sections = sectionsOf(tokens);
  const html = markdown.renderer.render(tokens, markdown.options, {});
  return { name, title: sections[0]!.heading, html, sections };
}
