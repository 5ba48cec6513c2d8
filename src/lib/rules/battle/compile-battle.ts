/** A battle as a plan: one loop of engagements, in which units are picked, fight and are removed. */
import { capitalised } from '../../problems/phrases.ts';
import type { Scope } from '../compile/scope.ts';
import { both, chosen, compared, either, not } from '../plan/logic.ts';
import { constant, slotValue, type Expr, type PlanMeasure, type ValueType } from '../plan/plan.ts';
import { ARMIES, BREAK_POINT, ENGAGEMENT, LENGTH, type Army, type Battle } from './battle.ts';
import { compileEngagement, engagementAlone } from './engagement.ts';
import { harmTest } from './harmless-pairs.ts';

const [ZERO, ONE] = [constant(0), constant(1)];

/** One side's units. It holds running totals down its list, so that a die picks a unit with no branch. */
class Force {
  readonly units: string[];
  readonly start: Expr;
  readonly #scope: Scope;
  readonly #totals: number[];
  readonly #breaksAt: Expr;

  constructor(scope: Scope, army: Army) {
    const { out, inputs } = (this.#scope = scope);
    const list = scope.variant.battle!.armies[army];
    this.units = list.map(({ unit }) => unit);
    this.#totals = list.map(() => out.slot());
    list.forEach(({ input }, at) =>
      out.set(this.#totals[at]!, this.#sum('add', this.#upTo(at - 1), inputs.get(input)!)),
    );
    this.start = out.hold(this.left);
    this.#breaksAt = out.hold(
      compared('max', ZERO, this.#sum('sub', this.start, inputs.get(BREAK_POINT)!)),
    );
  }

  get left(): Expr {
    return this.#upTo(this.units.length - 1);
  }

  get losses(): Expr {
    return this.#sum('sub', this.start, this.left);
  }

  get isBroken(): Expr {
    return compared('le', this.left, this.#breaksAt);
  }

  /** How many are left of these kinds, by their places in the list. */
  count(kinds: number[]): Expr {
    return kinds
      .map((at) => this.#sum('sub', this.#upTo(at), this.#upTo(at - 1)))
      .reduce((a, b) => this.#sum('add', a, b), ZERO);
  }

  /** The kind of the survivor that stands at this place, counted from 1. */
  kindAt(place: Expr): Expr {
    const passed = this.#totals.slice(0, -1).map((slot) => compared('lt', slotValue(slot), place));
    return this.#scope.out.hold(passed.reduce((a, b) => this.#sum('add', a, b), ZERO));
  }

  nameOf(kind: Expr): Expr {
    return { op: 'item', a: kind, values: this.units.map((unit) => this.#scope.out.word(unit)) };
  }

  remove(kind: Expr): void {
    this.#totals.forEach((slot, at) =>
      this.#scope.out.set(
        slot,
        this.#sum('sub', slotValue(slot), compared('le', kind, constant(at))),
      ),
    );
  }

  #upTo(kind: number): Expr {
    return kind < 0 ? ZERO : slotValue(this.#totals[kind]!);
  }

  #sum(fn: 'add' | 'sub', a: Expr, b: Expr): Expr {
    return this.#scope.out.arithmetic(fn, a, b, this.#scope.variant.battle!.place);
  }
}

/** By red's kind and then blue's: whether a fight between them can remove either. */
function harmBetween(scope: Scope, battle: Battle, red: Force, blue: Force): boolean[][] {
  const test = harmTest(engagementAlone(scope.setting, battle));
  const harms = (attacker: string, defender: string): boolean =>
    test(new Map(Object.entries({ attacker, defender })));
  return red.units.map((one) =>
    blue.units.map(
      (other) =>
        (battle.attacker !== 'blue' && harms(one, other)) ||
        (battle.attacker !== 'red' && harms(other, one)),
    ),
  );
}

/** Whether some pair that can still be picked may remove a unit. */
function canGoOn({ pairing }: Battle, harm: boolean[][], red: Force, blue: Force): Expr {
  if (harm.flat().every(Boolean)) return ONE;
  if (pairing === 'in-order') {
    const [first, other] = [red.kindAt(ONE), blue.kindAt(ONE)];
    return harm
      .map((row, at) =>
        both(compared('eq', first, constant(at)), {
          op: 'item',
          a: other,
          values: row.map(Number),
        }),
      )
      .reduce(either);
  }
  const alike = new Map<string, number[]>();
  harm.forEach((row, at) => alike.set(String(row), [...(alike.get(String(row)) ?? []), at]));
  return [...alike.values()]
    .map((kinds) => {
      const harmless = [...blue.units.keys()].filter((at) => !harm[kinds[0]!]![at]);
      return both(
        compared('lt', ZERO, red.count(kinds)),
        compared('lt', blue.count(harmless), blue.left),
      );
    })
    .reduce(either);
}

export function compileBattle(scope: Scope, battle: Battle): PlanMeasure[] {
  const { out } = scope;
  const { place } = battle;
  const when = (test: Expr, then: () => void): void =>
    out.emit({ kind: 'if', test, yes: out.steps(then), no: [] });
  const say = (pieces: string[], ...values: Expr[]): void =>
    scope.note(
      { kind: 'say', pieces, names: values.map(() => 'unit'), types: values.map(() => 'word') },
      ...values,
    );

  scope.used.add(`calls ${ENGAGEMENT}`);
  const forces = ARMIES.map((army) => new Force(scope, army));
  const [red, blue] = forces as [Force, Force];
  ARMIES.forEach((army, at) =>
    when(compared('le', forces[at]!.left, ZERO), () =>
      scope.refuse({ pieces: [`${capitalised(army)} has no units.`], names: [], types: [] }),
    ),
  );
  const harm = harmBetween(scope, battle, red, blue);
  const [label, length] = [out.label(), out.slot()];
  const countsLength = scope.file.measures.has(LENGTH);

  function engage(): void {
    if (countsLength) out.set(length, out.arithmetic('add', slotValue(length), ONE, place));
    scope.note({ kind: 'call', title: 'Engagement' });
    const kinds = forces.map((force) =>
      force.kindAt(battle.pairing === 'random' ? out.die(force.left, place) : ONE),
    );
    const names = forces.map((force, at) => force.nameOf(kinds[at]!)) as [Expr, Expr];
    const redAttacks =
      battle.attacker === 'either'
        ? out.hold(compared('le', out.die(constant(2), place), ONE))
        : constant(Number(battle.attacker === 'red'));
    if (battle.pairing === 'random' || battle.attacker === 'either')
      scope.note({ kind: 'roll', dice: 'for the pairing' });
    when(redAttacks, () => say(['Red’s ', ' against blue’s ', ': red attacks.'], ...names));
    when(not(redAttacks), () => say(['Red’s ', ' against blue’s ', ': blue attacks.'], ...names));
    const { attacker, defender } = compileEngagement(scope.setting, battle, {
      attacker: chosen(redAttacks, names[0], names[1]),
      defender: chosen(redAttacks, names[1], names[0]),
    });
    when(either(attacker, defender), () => {
      [chosen(redAttacks, attacker, defender), chosen(redAttacks, defender, attacker)].forEach(
        (isLost, at) =>
          when(isLost, () => {
            say([`${capitalised(ARMIES[at]!)} loses `, '.'], names[at]!);
            forces[at]!.remove(kinds[at]!);
          }),
      );
      const leave = (): void => out.emit({ kind: 'exit', label });
      when(either(red.isBroken, blue.isBroken), leave);
      when(not(canGoOn(battle, harm, red, blue)), leave);
    });
  }

  out.set(length, ZERO);
  when(canGoOn(battle, harm, red, blue), () =>
    out.emit({ kind: 'loop', label, open: true, body: out.steps(engage) }),
  );
  out.set(scope.endings!.refusalSlot, ZERO);
  const word = (text: string): Expr => constant(out.word(text));
  const winner = chosen(red.isBroken, word('blue'), word('red'));
  const outcomes: Record<string, [ValueType, Expr]> = {
    winner: ['word', chosen(compared('eq', red.isBroken, blue.isBroken), word('drawn'), winner)],
    red_losses: ['number', red.losses],
    blue_losses: ['number', blue.losses],
    [LENGTH]: ['number', slotValue(length)],
  };
  return [...scope.file.measures.keys()].map((name) => {
    const [[type, value], slot] = [outcomes[name]!, out.slot()];
    out.set(slot, value);
    return { name, type, slot };
  });
}
