/** A rectangle on a page or a picture, measured from the top left. */
export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export const widthOf = ({ left, right }: Box): number => right - left;
export const heightOf = ({ top, bottom }: Box): number => bottom - top;
export const centreOf = ({ left, right }: Pick<Box, 'left' | 'right'>): number =>
  (left + right) / 2;
export const middleOf = ({ top, bottom }: Box): number => (top + bottom) / 2;

export function boxAround(boxes: Box[]): Box {
  const around = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const { left, top, right, bottom } of boxes) {
    around.left = Math.min(around.left, left);
    around.top = Math.min(around.top, top);
    around.right = Math.max(around.right, right);
    around.bottom = Math.max(around.bottom, bottom);
  }
  return around;
}

/** Below 0, it is the gap between them. */
export function overlapAcross(
  a: Pick<Box, 'left' | 'right'>,
  b: Pick<Box, 'left' | 'right'>,
): number {
  return Math.min(a.right, b.right) - Math.max(a.left, b.left);
}

export function overlapDown(a: Box, b: Box): number {
  return Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
}

export function overlapOf(a: Box, b: Box): Box {
  const [left, top] = [Math.max(a.left, b.left), Math.max(a.top, b.top)];
  return { left, top, right: Math.min(a.right, b.right), bottom: Math.min(a.bottom, b.bottom) };
}

export function holdsCentre(outer: Box, inner: Box): boolean {
  const [x, y] = [centreOf(inner), middleOf(inner)];
  return x >= outer.left && x <= outer.right && y >= outer.top && y <= outer.bottom;
}

export function grown({ left, top, right, bottom }: Box, by: number): Box {
  return { left: left - by, top: top - by, right: right + by, bottom: bottom + by };
}

export function moved({ left, top, right, bottom }: Box, across: number, down: number): Box {
  return { left: left + across, top: top + down, right: right + across, bottom: bottom + down };
}

export function scaled({ left, top, right, bottom }: Box, by: number): Box {
  return { left: left * by, top: top * by, right: right * by, bottom: bottom * by };
}

/** After so many quarter turns clockwise about the origin. */
export function turned(box: Box, quarters: number): Box {
  const { left, top, right, bottom } = box;
  return quarters % 4 === 0
    ? { left, top, right, bottom }
    : turned({ left: -bottom, top: left, right: -top, bottom: right }, quarters - 1);
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? 0;
}
