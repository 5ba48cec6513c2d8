/** A chart on the page as a file that stands alone. Labels are copied as text nodes, never as markup. */
import { isolated } from '../problems/phrases.ts';
import type { Series } from './series.ts';
import { shortened, widthOf } from './text.ts';

const SVG = 'http://www.w3.org/2000/svg';
const MARGIN = 16;
const LINE = 18;
const PNG_SCALE = 2;
const MIN_WIDTH = 720;
const PAINTED = ['fill', 'stroke', 'font-size', 'font-weight'];

export interface ChartHeading {
  title: string;
  /** The game and the rules. */
  rules: string;
  caption?: string;
  legend: Series[];
  /** The situation, the baseline and the cautions. */
  notes: string[];
}

export interface Picture {
  svg: string;
  width: number;
  height: number;
}

type Attributes = Record<string, string | number>;

function element(tag: string, attributes: Attributes, text?: string): SVGElement {
  const made = document.createElementNS(SVG, tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  if (text !== undefined) made.textContent = text;
  return made;
}

/** The page's style sheet does not travel with the file, so its colours are written in. */
function paintedCopy(chart: SVGSVGElement): Element[] {
  const copy = chart.cloneNode(true) as SVGSVGElement;
  const copies = copy.querySelectorAll('*');
  chart.querySelectorAll('*').forEach((original, index) => {
    const [style, twin] = [getComputedStyle(original), copies[index]!];
    if (original.matches('.choice, .chosen, [role="img"]')) return twin.remove();
    for (const name of ['class', 'style', 'aria-hidden', 'data-full']) twin.removeAttribute(name);
    for (const name of PAINTED) twin.setAttribute(name, style.getPropertyValue(name));
  });
  return [...copy.children];
}

function wrapped(text: string, width: number): string[] {
  return text.split(' ').reduce<string[]>((lines, word) => {
    const longer = `${lines.at(-1)} ${word}`;
    return lines.length > 0 && widthOf([longer]) * 0.92 <= width
      ? lines.with(-1, longer)
      : [...lines, shortened(word, width)];
  }, []);
}

/** A chart that was laid out for a phone is drawn wide for a moment, so that its names have room. */
export async function chartToSvg(
  findChart: () => SVGSVGElement,
  heading: ChartHeading,
): Promise<Picture> {
  const holder = findChart().parentElement!;
  const card = holder.parentElement!;
  if (holder.clientWidth >= MIN_WIDTH) return pictureOf(findChart(), heading);
  [holder.style.width, card.style.overflow] = [`${MIN_WIDTH}px`, 'clip'];
  try {
    // One frame measures the new width, and the next has drawn for it.
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    return pictureOf(findChart(), heading);
  } finally {
    holder.style.width = card.style.overflow = '';
  }
}

/** Any label that is still cut short, in full. */
function fullLabels(chart: SVGSVGElement): string[] {
  const cut = [...chart.querySelectorAll('[data-full]')].map((label) =>
    label.getAttribute('data-full')!,
  );
  return cut.length > 0 ? [`In full: ${[...new Set(cut)].map(isolated).join(' · ')}`] : [];
}

function pictureOf(
  chart: SVGSVGElement,
  { title, rules, caption = '', notes, legend }: ChartHeading,
): Picture {
  const page = getComputedStyle(chart);
  const colour = (variable: string): string =>
    page.getPropertyValue(variable.replace(/^var\(|\)$/g, '')).trim();
  const inner = chart.width.baseVal.value;
  const parts: Element[] = [];
  let y = MARGIN - 6;
  function write(texts: string[], room: number, step: number, look: Attributes): void {
    for (const line of texts.flatMap((text) => wrapped(text, room)))
      parts.push(element('text', { x: MARGIN, y: (y += step), ...look }, line));
  }

  write([title], inner / 1.2, LINE, { 'font-size': 14, 'font-weight': 600, fill: colour('--ink') });
  write([rules, caption].filter(Boolean), inner, LINE, { fill: colour('--quiet') });
  for (const series of legend) {
    y += LINE;
    parts.push(
      element('path', {
        d: series.marker,
        transform: `translate(${MARGIN + 5} ${y - 4})`,
        fill: colour(series.colour),
      }),
      element(
        'text',
        { x: MARGIN + 16, y, fill: colour(series.colour) },
        shortened(series.name, inner - 16),
      ),
    );
  }
  const plot = element('g', { transform: `translate(${MARGIN} ${y + LINE})` });
  plot.append(...paintedCopy(chart));

  y += LINE + chart.height.baseVal.value + 6;
  write([...fullLabels(chart), ...notes], inner * 1.05, 14, {
    'font-size': 10,
    fill: colour('--quiet'),
  });

  const [width, height] = [inner + 2 * MARGIN, y + MARGIN];
  const root = element('svg', {
    width,
    height,
    viewBox: `0 0 ${width} ${height}`,
    'font-family': 'Inter, Helvetica, Arial, sans-serif',
    'font-size': 12,
  });
  root.append(
    element('title', {}, `${rules}. ${title}`),
    element('rect', { width, height, fill: colour('--card') }),
    ...parts,
    plot,
  );
  // XML cannot hold most control characters, even escaped.
  return {
    svg: new XMLSerializer()
      .serializeToString(root)
      .replace(/[^\P{Cc}\n\t]|[\ufffe\uffff]|\p{Cs}/gu, ' '),
    width,
    height,
  };
}

export async function chartToPng({ svg, width, height }: Picture): Promise<Blob> {
  const image = Object.assign(new Image(), {
    src: URL.createObjectURL(new Blob([svg], { type: 'image/svg+xml' })),
  });
  try {
    await image.decode();
    const canvas = Object.assign(document.createElement('canvas'), {
      width: width * PNG_SCALE,
      height: height * PNG_SCALE,
    });
    canvas.getContext('2d')!.drawImage(image, 0, 0, canvas.width, canvas.height);
    return await new Promise((resolve, reject) =>
      canvas.toBlob((blob) =>
        blob ? resolve(blob) : reject(new Error('the picture is too large')),
      ),
    );
  } finally {
    URL.revokeObjectURL(image.src);
  }
}
