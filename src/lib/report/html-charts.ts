/** The report's charts. Before is grey and hollow, and after is blue and solid, so they print in grey too. */
import { scaleLinear, scalePoint } from 'd3-scale';
import { tickText } from '../wording/format.ts';
import type { Chart } from './blocks.ts';
import { markup, type Markup } from './markup.ts';

const SIDES = ['before', 'after'];
const PLOT = { width: 680, height: 210, left: 46, right: 14, top: 10, bottom: 40 };
const CHARACTER_WIDTH = 7;

function sizesIn({ rows }: Chart): number[] {
  return rows.flatMap(({ figures }) => figures.flatMap(({ size }) => size ?? []));
}

function legend({ names }: Chart): Markup {
  return markup`<p class="legend">${names.map((name, side) => markup`<span><i class="${SIDES[side]}"></i>${name}</span>`)}</p>`;
}

/** A table with bars in it, so it is its own text equivalent. */
export function barsHtml(chart: Chart): Markup {
  const width = scaleLinear([0, Math.max(...sizesIn(chart), 0.01)], [0, 72]);
  const rows = chart.rows.map(
    ({ label, figures, change }) =>
      markup`<tr><th scope="row">${label}</th><td>${figures.map(
        ({ size, text }, side) =>
          markup`<div class="bar" title="${chart.names[side]}">${size ? markup`<i class="${SIDES[side]}" style="width:${Math.max(0.5, width(size))}%"></i>` : ''}<span class="hidden">${chart.names[side]}: </span>${text}</div>`,
      )}</td><td class="change">${change}</td></tr>`,
  );
  return markup`<figure><figcaption>${chart.title}</figcaption>${legend(chart)}<table class="bars">${rows}</table></figure>`;
}

export function linesHtml(chart: Chart): Markup {
  const { rows, isChance, title, heading, names } = chart;
  const sizes = sizesIn(chart);
  const x = scalePoint([...rows.keys()], [PLOT.left, PLOT.width - PLOT.right]).padding(0.4);
  const y = scaleLinear(
    [Math.min(0, ...sizes), Math.max(...sizes, 0.01)],
    [PLOT.height - PLOT.bottom, PLOT.top],
  ).nice(4);
  const longest = Math.max(...rows.map(({ label }) => label.length));
  const labelEvery = Math.ceil((longest * CHARACTER_WIDTH + 8) / x.step());
  const ticks = y
    .ticks(4)
    .map(
      (tick) =>
        markup`<line class="rule" x1="${PLOT.left}" x2="${PLOT.width - PLOT.right}" y1="${y(tick)}" y2="${y(tick)}"/><text x="${PLOT.left - 6}" y="${y(tick) + 4}" text-anchor="end">${isChance ? `${tickText(tick * 100)}%` : String(tick)}</text>`,
    );
  const labels = rows.map(
    ({ label }, at) =>
      at % labelEvery === 0 &&
      markup`<text x="${x(at)}" y="${PLOT.height - 24}" text-anchor="middle">${label}</text>`,
  );
  const series = SIDES.map((name, side) => {
    const points = rows.map(({ figures }) => figures[side]!.size);
    const path = points.map(
      (size, at) =>
        size !== undefined &&
        markup`${points[at - 1] === undefined ? 'M' : 'L'}${x(at)} ${y(size)}`,
    );
    const dots = points.map(
      (size, at) =>
        size !== undefined &&
        markup`<circle cx="${x(at)}" cy="${y(size)}" r="${side === 0 ? 4 : 2.5}"/>`,
    );
    return markup`<g class="${name}"><path d="${path}"/>${dots}</g>`;
  });
  const spoken = rows.map(
    ({ label, figures }) =>
      `${label}: ${figures.map(({ text }, side) => `${names[side]} ${text}`).join(', ')}.`,
  );
  const hasHoles = sizes.length < 2 * rows.length;
  return markup`<figure><figcaption>${title}</figcaption>${legend(chart)}<svg viewBox="0 0 ${PLOT.width} ${PLOT.height}" role="img" aria-label="${spoken.join(' ')}">${ticks}${labels}<text x="${(PLOT.width + PLOT.left) / 2}" y="${PLOT.height - 5}" text-anchor="middle">${heading}</text>${series}</svg>${hasHoles && markup`<p class="small">A line stops where its variant does not allow the action.</p>`}${chart.note && markup`<p class="small">${chart.note}</p>`}</figure>`;
}
