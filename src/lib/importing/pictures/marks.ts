/** Finds the rules and the marks of ink in a picture, whatever the shade behind them. */
import {
  boxAround,
  grown,
  heightOf,
  median,
  overlapAcross,
  overlapDown,
  widthOf,
  type Box,
} from '../pages/box.ts';
import { isUpright, joinRules, type Rule } from '../pages/rules.ts';
import { edgesIn, noiseIn, softened, type Gray } from './gray.ts';

export interface Blob extends Box {
  pixels: number;
}

export interface Marks {
  /** Letters, or letters that touch. */
  blobs: Blob[];
  rules: Rule[];
  /** The height of a capital. */
  size: number;
}

const LEAST_INK = 40;
const LEAST_RULE = 14;

/** The patches of touching pixels that are not 0. It clears them. `owners` gets each pixel's patch, counted from 1. */
export function blobsIn({ width, height, data }: Gray, owners?: Uint16Array): Blob[] {
  const blobs: Blob[] = [];
  const pending: number[] = [];
  for (let start = 0; start < data.length; start++) {
    if (!data[start]) continue;
    const blob = { left: width, top: height, right: 0, bottom: 0, pixels: 0 };
    data[start] = 0;
    for (let at: number | undefined = start; at !== undefined; at = pending.pop()) {
      const [x, y] = [at % width, Math.floor(at / width)];
      blob.pixels++;
      if (owners) owners[at] = blobs.length + 1;
      if (x < blob.left) blob.left = x;
      if (x >= blob.right) blob.right = x + 1;
      if (y < blob.top) blob.top = y;
      if (y >= blob.bottom) blob.bottom = y + 1;
      for (let down = Math.max(0, y - 1); down <= Math.min(height - 1, y + 1); down++)
        for (let across = Math.max(0, x - 1); across <= Math.min(width - 1, x + 1); across++)
          if (data[down * width + across]) {
            data[down * width + across] = 0;
            pending.push(down * width + across);
          }
    }
    blobs.push(blob);
  }
  return blobs;
}

/** Dots and dashes may be most of a table, but they are little of its ink. */
function capitalHeight(blobs: Blob[], { height }: Gray): number {
  const letters = blobs
    .filter((blob) => heightOf(blob) > 6 && heightOf(blob) < height / 3)
    .filter(
      (blob) =>
        blob.pixels > 0.2 * widthOf(blob) * heightOf(blob) &&
        widthOf(blob) < 12 * heightOf(blob) &&
        widthOf(blob) > 0.25 * heightOf(blob),
    );
  const tall = letters.map(heightOf).sort((a, b) => a - b)[Math.floor(0.85 * letters.length)] ?? 0;
  return median(letters.map(heightOf).filter((one) => one > 0.72 * tall && one < 1.2 * tall)) - 2;
}

/** Straight stretches along which the shade steps the same way. `sign` is that way. */
function stepsIn(
  gray: Gray,
  isLevel: boolean,
  size: number,
  least: number,
): (Box & { sign: number })[] {
  const { width, height, data } = gray;
  const [length, lines, along, beside] = isLevel
    ? [width, height, 1, width]
    : [height, width, width, 1];
  const [shortest, unbroken, gap] = [
    (isLevel ? 2.2 : 1.65) * size,
    1.45 * size,
    Math.max(3, 0.3 * size),
  ];
  const steps: (Box & { sign: number })[] = [];
  for (let line = 1; line < lines - 1; line++)
    for (const sign of [1, -1]) {
      let pieces: [from: number, to: number][] = [];
      const close = (): void => {
        // A letter that touches the rule's end is no part of it.
        const [first, last] = [
          pieces.findIndex(([from, to]) => to - from > 0.9 * size),
          pieces.findLastIndex(([from, to]) => to - from > 0.9 * size),
        ];
        const [from, to] = [pieces[first]?.[0] ?? 0, pieces[last]?.[1] ?? 0];
        if (to - from >= shortest && pieces.some(([from, to]) => to - from >= unbroken))
          steps.push(
            isLevel
              ? { left: from, right: to, top: line, bottom: line + 1, sign }
              : { left: line, right: line + 1, top: from, bottom: to, sign },
          );
        pieces = [];
      };
      let [from, last] = [-1, -Infinity];
      for (let place = 1, at = line * beside + along; place < length; place++, at += along) {
        const step = place < length - 1 ? sign * (data[at + beside]! - data[at - beside]!) : 0;
        const isOn =
          step > least &&
          step >
            1.5 *
              Math.max(
                Math.abs(data[at + beside + along]! - data[at + beside - along]!),
                Math.abs(data[at - beside + along]! - data[at - beside - along]!),
              );
        if (isOn && from < 0) {
          if (place - last > gap + 2 && pieces.length > 0) close();
          from = place;
        } else if (!isOn && from >= 0) {
          if (place - from > 0.4 * size) pieces.push([from, (last = place)]);
          from = -1;
        }
      }
      close();
    }
  return steps;
}

/** A drawn line steps down and then up again. One step alone is the edge of some shading. */
function rulesFrom(steps: (Box & { sign: number })[], size: number): Rule[] {
  const [downs, ups] = [1, -1].map((sign) =>
    joinRules(
      steps.filter((step) => step.sign === sign),
      1.5,
      0.5 * size,
    ),
  ) as [Rule[], Rule[]];
  const thickest = Math.max(3, 0.35 * size);
  const lines = downs.flatMap((down) =>
    ups.flatMap((up): Rule[] => {
      if (isUpright(up) !== isUpright(down)) return [];
      const [across, below] = [overlapAcross(up, down), overlapDown(up, down)];
      const [shared, apart] = isUpright(up) ? [below, -across] : [across, -below];
      if (shared < size || apart > thickest) return [];
      const both = boxAround([up, down]);
      return isUpright(up)
        ? [{ ...both, top: Math.max(up.top, down.top), bottom: Math.min(up.bottom, down.bottom) }]
        : [{ ...both, left: Math.max(up.left, down.left), right: Math.min(up.right, down.right) }];
    }),
  );
  const edges = [...downs, ...ups].map((rule) => ({ ...rule, isEdge: true }));
  return joinRules([...lines, ...edges], 0.25 * size, 0.6 * size);
}

/** The picture, softened if it is grainy, and the least change of shade that is no grain. */
export function withoutGrain(gray: Gray): { clean: Gray; least: number } {
  const clean = noiseIn(gray) > 3 ? softened(gray) : gray;
  return { clean, least: Math.max(LEAST_INK, 7 * noiseIn(clean)) };
}

export function marksIn(clean: Gray, least: number): Marks {
  const { width, height } = clean;
  const size = capitalHeight(blobsIn(edgesIn(clean, least)), clean);
  if (!(size > 3)) return { blobs: [], rules: [], size: 0 };
  const faintest = Math.max(LEAST_RULE, least === LEAST_INK ? 3 * noiseIn(clean) : least / 3);
  const steps = [true, false].flatMap((isLevel) => stepsIn(clean, isLevel, size, faintest));
  const ink = edgesIn(clean, least);
  for (const step of steps) {
    const [across, down] = isUpright(step) ? [1, 3] : [3, 1];
    for (let y = Math.max(0, step.top - down); y < Math.min(height, step.bottom + down); y++)
      ink.data.fill(
        0,
        y * width + Math.max(0, step.left - across),
        y * width + Math.min(width, step.right + across),
      );
  }
  const blobs = blobsIn(ink)
    .map((blob) => ({ ...blob, ...grown(blob, -1) }))
    .filter((blob) => widthOf(blob) > 0 && heightOf(blob) > 0 && heightOf(blob) < 3 * size);
  return { blobs, rules: rulesFrom(steps, size), size };
}
