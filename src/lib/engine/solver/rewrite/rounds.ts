/**
 * Finds the parts of a loop's pass that do not depend on one another. A volley is sealed, so that it
 * is solved once for each strength. Where both sides fire at once, each side's part is sealed too.
 */
import { Liveness } from '../../../rules/plan/liveness.ts';
import { slotValue, type Step } from '../../../rules/plan/plan.ts';
import {
  everyStep,
  isRandom,
  mapBodies,
  mapExpressions,
  mapSteps,
  overlap,
  touchesOf,
  withSlotAs,
  type Touches,
} from '../../../rules/plan/traverse.ts';
import type { Rewriting } from './rewriting.ts';
import { mapTrial } from './trials.ts';

/** `reads` are the values from before it that it needs, or may leave as they are. */
interface Piece extends Touches {
  step: Step;
}

interface Part {
  pieces: Piece[];
  reads: Set<number>;
  writes: Set<number>;
  rolls: boolean;
}

interface Parted {
  /** What needs no dice and can go ahead of all the parts. */
  ahead: Piece[];
  /** None reads a value that another one has set. */
  parts: Part[];
}

const union = (sets: Set<number>[]): Set<number> => new Set(sets.flatMap((set) => [...set]));

/** `onEach` sees the parts after each piece has been placed. */
function partsOf(pieces: Piece[], onEach?: (parts: Part[], count: number) => void): Parted {
  const ahead: Piece[] = [];
  let parts: Part[] = [];
  const setters = new Map<number, Piece>();
  const partOf = new Map<Piece, Part>();
  const places = new Map(pieces.map((piece, at) => [piece, at]));
  pieces.forEach((piece, at) => {
    const joined = [
      ...new Set([...piece.reads].flatMap((slot) => partOf.get(setters.get(slot)!) ?? [])),
    ];
    const isInTheWay = parts.some(
      ({ reads, writes }) => overlap(piece.writes, reads) || overlap(piece.writes, writes),
    );
    if (joined.length === 0 && !piece.rolls && !isInTheWay) ahead.push(piece);
    else {
      const fromOutside = new Set(
        [...piece.reads].filter((slot) => !partOf.has(setters.get(slot)!)),
      );
      const part: Part = {
        pieces: [
          ...joined.flatMap((one) => one.pieces).sort((a, b) => places.get(a)! - places.get(b)!),
          piece,
        ],
        reads: union([...joined.map(({ reads }) => reads), fromOutside]),
        writes: union([...joined.map(({ writes }) => writes), piece.writes]),
        rolls: piece.rolls || joined.some(({ rolls }) => rolls),
      };
      for (const member of part.pieces) partOf.set(member, part);
      for (const slot of piece.writes) setters.set(slot, piece);
      parts = [...parts.filter((one) => !joined.includes(one)), part];
    }
    onEach?.(parts, at + 1);
  });
  return { ahead, parts };
}

/** Whether they may run one after another, given copies of the values that an earlier one changes. */
function canTakeTurns(parts: Part[], neededAfter: ReadonlySet<number>): boolean {
  return parts.every((part, at) =>
    parts
      .slice(0, at)
      .every((earlier) =>
        [...earlier.writes].every(
          (slot) => !part.writes.has(slot) || !(part.reads.has(slot) || neededAfter.has(slot)),
        ),
      ),
  );
}

/** Working out how the pieces part takes time as their number squared. */
const MAX_PIECES = 300;

export function withRoundsApart(steps: Step[], rewriting: Rewriting): Step[] {
  if (!everyStep(steps).some(({ kind }) => kind === 'loop')) return steps;
  const { before, after } = new Liveness(steps, rewriting.outputs);
  const pieceOf = (step: Step): Piece => {
    const touches = touchesOf([step]);
    const reads = [...touches.reads, ...touches.writes].filter((slot) =>
      before.get(step)!.has(slot),
    );
    return { ...touches, step, reads: new Set(reads) };
  };

  /** One after another, each with the values that there were before any of them. */
  function inTurn({ ahead, parts }: Parted, write: (part: Part) => Step[]): Step[] {
    const copies = new Map<number, number>();
    const changed = new Set<number>();
    const written = parts.flatMap((part) => {
      let own = write(part);
      for (const slot of [...part.reads].filter((read) => changed.has(read))) {
        if (!copies.has(slot)) copies.set(slot, rewriting.slot());
        const copy = slotValue(copies.get(slot)!);
        own = mapSteps(own, (step) => mapExpressions(step, (expr) => withSlotAs(expr, slot, copy)));
      }
      for (const slot of part.writes) changed.add(slot);
      return own;
    });
    const copying = [...copies].map(([slot, copy]): Step => ({
      kind: 'set',
      slot: copy,
      value: slotValue(slot),
    }));
    return [...ahead.map(({ step }) => step), ...copying, ...written];
  }

  function sealRun(run: Piece[], carried: ReadonlySet<number>): Step[] {
    if (run.length === 0) return [];
    const parted = partsOf(run);
    const seal = ({ pieces }: Pick<Part, 'pieces'>): Step[] => {
      const inner = pieces.map(({ step }) => rewriteStep(step, carried));
      const stops = everyStep(inner).filter((step) => isRandom(step) || step.kind === 'loop');
      const isSealed = inner.length === 1 && inner[0]!.kind === 'block' && inner[0]!.sealed;
      return stops.length > 1 && !isSealed && pieces.some(({ rolls }) => rolls)
        ? [rewriting.sealed(inner)]
        : inner;
    };
    const isParted = canTakeTurns(parted.parts, after.get(run.at(-1)!.step)!);
    return isParted ? inTurn(parted, seal) : seal({ pieces: run });
  }

  /** A run ends where the loop's state is changed, or where more of it is read than the dice need. */
  function sealVolleys(pieces: Piece[], carried: ReadonlySet<number>): Step[] {
    const done: Step[] = [];
    let run: Piece[] = [];
    for (const piece of pieces) {
      const { step, reads, writes, rolls, leaves } = piece;
      const isApart = run.every(
        (one) =>
          !overlap(reads, one.writes) &&
          !overlap(writes, one.writes) &&
          !overlap(writes, one.reads),
      );
      if (!rolls && !leaves && isApart) {
        done.push(rewriteStep(step, carried));
        continue;
      }
      const readsMore = [...reads].some(
        (slot) => carried.has(slot) && !run.some((one) => one.reads.has(slot)),
      );
      const canJoin = !leaves && !overlap(writes, carried) && (rolls || !readsMore);
      if (
        !canJoin ||
        run.length === MAX_PIECES ||
        (readsMore && run.some((one) => overlap(reads, one.writes)) && step.kind !== 'loop')
      ) {
        done.push(...sealRun(run, carried));
        run = [];
      }
      if (canJoin) run.push(piece);
      else done.push(rewriteStep(step, carried));
    }
    return [...done, ...sealRun(run, carried)];
  }

  function sealSides(pieces: Piece[], carried: ReadonlySet<number>): Step[] {
    const firstRoll = pieces.findIndex(({ rolls }) => rolls);
    const start = pieces.findLastIndex(({ leaves }, at) => leaves && at <= firstRoll) + 1;
    const leaving = pieces.findIndex(({ leaves }, at) => leaves && at >= start);
    const stretch = pieces.slice(start, leaving < 0 ? undefined : leaving).slice(0, MAX_PIECES);
    let length = 0;
    partsOf(stretch, (parts, count) => {
      const sides = parts.filter(({ rolls, writes }) => rolls && overlap(writes, carried));
      if (sides.length > 1 && canTakeTurns(parts, after.get(stretch[count - 1]!.step)!))
        length = count;
    });
    if (length === 0) return sealVolleys(pieces, carried);
    const parted = partsOf(stretch.slice(0, length));
    const last = parted.parts.findLast(({ rolls }) => rolls);
    const sides = inTurn(parted, (part) => {
      const own = sealVolleys(part.pieces, carried);
      if (!part.rolls) return own;
      return [{ ...rewriting.sealed(own), shape: part === last ? 'side of a round' : undefined }];
    });
    return [
      ...sealVolleys(pieces.slice(0, start), carried),
      ...sides,
      ...sealVolleys(pieces.slice(start + length), carried),
    ];
  }

  /** `carried` is the state of the nearest loop round it, if there is one. */
  function rewriteStep(step: Step, carried?: ReadonlySet<number>): Step {
    if (step.kind === 'block' && step.shape)
      return mapTrial(step, (trial) => trial.map((one) => rewriteStep(one)));
    if (step.kind === 'loop')
      return {
        ...step,
        body: (step.open ? sealSides : sealVolleys)(step.body.map(pieceOf), before.get(step)!),
      };
    const within = step.kind === 'block' && step.sealed ? undefined : carried;
    return mapBodies(step, (body) =>
      within ? sealVolleys(body.map(pieceOf), within) : body.map((one) => rewriteStep(one)),
    );
  }

  return steps.map((step) => rewriteStep(step));
}
