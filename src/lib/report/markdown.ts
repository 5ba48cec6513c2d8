import { escapeMarkdown, toMarkdown } from '../grids/export-lines.ts';
import { printedLines } from '../grids/grid.ts';
import { chartLines, type Block, type PlayerAid } from './blocks.ts';

/** At the start of a line, these would also begin a list or a heading's underline. */
function sentence(text: string): string {
  return escapeMarkdown(text)
    .trim()
    .replace(/^([-+=])/, '\\$1')
    .replace(/^(\d+)([.)])(?= |$)/, '$1\\$2');
}

function aidMarkdown({ title, note, grid, changed, key }: PlayerAid): string {
  const first = grid.captions ? 2 : 1;
  const isChanged = (line: number, position: number): boolean =>
    line > 0 &&
    position >= first &&
    changed.has((line - 1) * grid.columns.length + position - first);
  return [
    `### ${escapeMarkdown(title)}`,
    sentence(note),
    toMarkdown(printedLines(grid), isChanged),
    key
      .map(([code, meaning]) => `**${escapeMarkdown(code)}** ${escapeMarkdown(meaning)}`)
      .join(' · '),
  ]
    .filter(Boolean)
    .join('\n\n');
}

function blockMarkdown(block: Block): string {
  switch (block.kind) {
    case 'heading':
      return `${'#'.repeat(block.level)} ${escapeMarkdown(block.text)}`;
    case 'lead':
      return `**${escapeMarkdown(block.text)}**`;
    case 'paragraph':
    case 'small':
      return sentence(block.text);
    case 'list':
      return block.items.map((item) => `- ${sentence(item)}`).join('\n');
    case 'table':
      return toMarkdown(block.lines);
    case 'link':
      return `[${block.text}](${block.url.replaceAll('(', '%28').replaceAll(')', '%29')})`;
    case 'aid':
      return aidMarkdown(block);
    default:
      return `**${escapeMarkdown(block.title)}**\n\n${toMarkdown(chartLines(block))}`;
  }
}

export function reportMarkdown(blocks: Block[]): string {
  return `${blocks.map(blockMarkdown).join('\n\n')}\n`;
}
