/** Every kind of step, in the order of the menu that adds one. */
import type { StepKind } from './step-kind.ts';
import { armies } from './steps/armies.ts';
import { bucket } from './steps/bucket.ts';
import { chart } from './steps/chart.ts';
import { count } from './steps/count.ts';
import { damage } from './steps/damage.ts';
import { fire } from './steps/fire.ts';
import { forbid } from './steps/forbid.ts';
import { group } from './steps/group.ts';
import { limit } from './steps/limit.ts';
import { modifiers } from './steps/modifiers.ts';
import { opposed } from './steps/opposed.ts';
import { outcome } from './steps/outcome.ts';
import { repeat } from './steps/repeat.ts';
import { sides } from './steps/sides.ts';
import { symbols } from './steps/symbols.ts';
import { table } from './steps/table.ts';
import { test } from './steps/test.ts';
import { units } from './steps/units.ts';

export const STEP_KINDS = new Map(
  Object.entries({
    table,
    test,
    bucket,
    symbols,
    opposed,
    fire,
    armies,
    chart,
    modifiers,
    limit,
    units,
    sides,
    damage,
    count,
    repeat,
    group,
    outcome,
    forbid,
  }) as unknown as [string, StepKind][],
);
