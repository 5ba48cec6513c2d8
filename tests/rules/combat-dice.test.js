// The steps that roll dice without a table, and those that join steps. Every chance is worked out by hand.
import { describe, expect, test } from 'vitest';
import { chances, number, played } from '../support/combat.js';

describe('a test', () => {
  test.each([
    [{}, '7/12'],
    [{ test: 'over' }, '5/12'],
    [{ test: 'at most', needs: 4 }, '1/6'],
    [{ test: 'under', needs: 4 }, '1/12'],
    [{ test: 'exactly' }, '1/6'],
    [{ modifier: -1 }, '5/12'],
    [{ modifier: 9, always_fails: 2 }, '35/36'],
    [{ needs: 13, always_passes: 12 }, '1/36'],
    [{ reroll: true }, '119/144'],
    [{ dice: 'd66', needs: 61, modifier: 6 }, '1/3'],
  ])('of 2d6 against 7, with %j, passes %s', (step, chance) => {
    expect(chances({ hit: { step: 'test', dice: '2d6', needs: 7, ...step } }, 'hit').true).toBe(
      chance,
    );
  });
});

describe('a bucket', () => {
  const one = { step: 'bucket', count: 1, dice: 'd6', needs: 5 };
  test.each([
    [{ count: 2 }, { 0: '4/9', 1: '4/9', 2: '1/9' }],
    [{ count: 'd2' }, { 0: '5/9', 1: '7/18', 2: '1/18' }],
    [{ direction: 'less' }, { 0: '1/6', 1: '5/6' }],
    [{ counts: 'failures' }, { 0: '1/3', 1: '2/3' }],
    [{ modifier: 1 }, { 0: '1/2', 1: '1/2' }],
    [{ reroll: 'ones' }, { 0: '11/18', 1: '7/18' }],
    [{ reroll: 'misses' }, { 0: '4/9', 1: '5/9' }],
    [{ reroll: 'hits' }, { 0: '8/9', 1: '1/9' }],
    [
      { direction: 'less', needs: 2, reroll: 'ones' },
      { 0: '11/18', 1: '7/18' },
    ],
    [{ extra: 1 }, { 0: '2/3', 1: '1/6', 2: '1/6' }],
    [
      { modifier: 9, worst_fails: true },
      { 0: '1/6', 1: '5/6' },
    ],
    [
      { needs: 9, best_passes: true },
      { 0: '5/6', 1: '1/6' },
    ],
    [
      { dice: 'd10', needs: 8 },
      { 0: '7/10', 1: '3/10' },
    ],
  ])('of one die for a 5, with %j', (step, odds) => {
    expect(chances({ hits: { ...one, ...step } }, 'hits')).toEqual(odds);
  });

  test('may add a die for the best face, again and again', () => {
    // One hit is a 5, or a 6 and then a miss.
    const { values } = played({ hits: { ...one, explodes: true } }, 'hits').measures.get('hits');
    expect(values.get(0).exact).toBeCloseTo(2 / 3, 12);
    expect(values.get(1).exact).toBeCloseTo(1 / 6 + (1 / 6) * (2 / 3), 12);
  });

  test('feeds the next', () => {
    const combat = { hits: one, wounds: { ...one, count: 'hits', needs: 4 } };
    expect(chances(combat, 'wounds')).toEqual({ 0: '5/6', 1: '1/6' });
  });

  test.each([
    ['lost', { 1: '1' }],
    ['carried', { 2: '1' }],
  ])('three hits of 2 on models of 3 wounds, where the excess is %s', (excess, odds) => {
    const slain = { step: 'damage', hits: 3, damage: 2, models: 5, wounds: 3, excess };
    expect(chances({ slain }, 'slain')).toEqual(odds);
  });
});

describe('dice with symbols', () => {
  const die = {
    step: 'symbols',
    count: 1,
    faces: 'hit, hit + hit, flag, blank',
    scores: { hit: { symbol: 'hit', counts: 'Hits' } },
  };
  test('count a symbol as often as a face shows it', () => {
    expect(chances({ die }, 'hits')).toEqual({ 0: '1/2', 1: '1/4', 2: '1/4' });
  });
  test('reroll one face once', () => {
    expect(chances({ die: { ...die, reroll: 'blank' } }, 'hits')).toEqual({
      0: '3/8',
      1: '5/16',
      2: '5/16',
    });
  });
});

describe('an opposed roll', () => {
  const roll = { step: 'opposed', dice: 'd6', bands: { loses: { label: 'loses' } } };
  const odds = (step) => chances({ result: { ...roll, ...step } }, 'result');

  test('may be tied, or give ties to a side', () => {
    expect(odds({})).toEqual({ 'defender-loses': '5/12', tie: '1/6', 'attacker-loses': '5/12' });
    expect(odds({ ties: 'defender' })['attacker-loses']).toBe('7/12');
    expect(odds({ defender_dice: 'd2' })['defender-loses']).toBe('3/4');
  });

  test('is read by difference or by ratio', () => {
    const bands = { ...roll.bands, routs: { label: 'routs', from: 3 } };
    // With +1, the dice differ by 2 or more in 10 of 36 ways. 3:1, 4:1, 5:1, 6:1 and 6:2 are treble.
    expect(odds({ bands, attack: 1 })['defender-routs']).toBe('5/18');
    expect(odds({ bands, by: 'ratio' })['defender-routs']).toBe('5/36');
  });

  test('leads to a table, whose row its margin picks', () => {
    const table = 'Margin | Effect\n≤0 | None\n1-3 | Shaken\n4+ | Broken\n';
    const combat = {
      melee: roll,
      effect: { step: 'table', table: 'table', row: 'melee_difference' },
    };
    expect(chances(combat, 'effect', { tables: { table } })).toEqual({
      None: '7/12',
      Shaken: '1/3',
      Broken: '1/12',
    });
  });
});

describe('both sides’ fire', () => {
  const winner = { step: 'sides', attacker: 1, defender: 1 };
  const fire = { step: 'fire', by: 'dice', dice: 'd6', attacker_needs: 4, defender_needs: 5 };
  const odds = (step) => chances({ winner, fire: { ...fire, ...step } }, 'winner');

  test.each([
    [{ rounds: 1 }, { attacker: '1/3', undecided: '1/3', neither: '1/6', defender: '1/6' }],
    [{}, { attacker: '1/2', neither: '1/4', defender: '1/4' }],
    [{ order: 'attacker' }, { attacker: '3/4', defender: '1/4' }],
    [{ order: 'defender' }, { attacker: '1/2', defender: '1/2' }],
  ])('with %j', (step, expected) => expect(odds(step)).toEqual(expected));

  test('ends at a break point', () => {
    const sure = { ...fire, attacker_needs: 1, defender_needs: 7 };
    const sides = { ...winner, defender: 9, defender_breaks: 4 };
    expect(chances({ sides, fire: sure }, 'defender_losses')).toEqual({ 4: '1' });
  });
});

describe('armies', () => {
  const units =
    'Unit | Attack | Defence | Cost\nguns | 6 | 6 | 5\nfoot | 3 | 2 | 1\ncarts | - | - | 3\n';
  const step = {
    step: 'armies',
    table: 'units',
    attack: 'Attack',
    defence: 'Defence',
    cost: 'Cost',
  };
  function odds(more, measure, settings) {
    const names = ['attacker', 'defender'].flatMap((side) =>
      ['guns', 'foot', 'carts'].map((unit) => [`${side}_${unit}`, number(0)]),
    );
    return chances({ winner: { ...step, dice: 'd6', ...more } }, measure, {
      tables: { units },
      inputs: Object.fromEntries(names),
      settings,
    });
  }
  const duel = { attacker_foot: 1, defender_foot: 1 };

  test('fight until one is gone, or the rounds run out', () => {
    expect(odds({}, 'winner', duel)).toEqual({ attacker: '1/2', neither: '1/4', defender: '1/4' });
    expect(odds({ rounds: 1 }, 'winner', duel)['attacker-retreats']).toBe('1/3');
    expect(odds({ rounds: 1, then: 'undecided' }, 'winner', duel).undecided).toBe('1/3');
  });

  test('stand still where neither can hit', () => {
    expect(odds({}, 'winner', { attacker_carts: 1, defender_carts: 1 })).toEqual({
      stalemate: '1',
    });
  });

  test.each([
    ['listed', 5],
    ['cheapest', 1],
    ['weakest', 3],
  ])('lose their units in the order %s', (losses, cost) => {
    const all = { attacker_guns: 1, attacker_foot: 1, attacker_carts: 1, defender_guns: 1 };
    expect(odds({ losses, rounds: 1 }, 'attacker_cost', all)).toEqual({ [cost]: '1' });
  });

  test('retreat once few are left', () => {
    const settings = { attacker_carts: 3, defender_guns: 1 };
    expect(odds({ attacker_down_to: 1 }, 'winner', settings)).toEqual({ 'attacker-retreats': '1' });
    expect(odds({ attacker_down_to: 1 }, 'attacker_cost', settings)).toEqual({ 6: '1' });
  });

  test('fire before the battle', () => {
    // A hit first wins outright, and otherwise the duel is as before.
    const opening = { volley: { units: ['foot'], does: 'fires' } };
    expect(odds({ opening }, 'winner', duel).attacker).toBe('3/4');
    const picked = { snipers: { units: ['foot'], needs: 3 } };
    expect(odds({ opening: picked }, 'winner', duel).attacker).toBe('1/4');
  });
});

describe('steps that join others', () => {
  const hit = { step: 'test', dice: 'd6', needs: 4 };

  test('a repeat stops at its condition or its number', () => {
    const shot = { step: 'repeat', times: 3, until: [{ value: 'hit' }] };
    expect(chances({ hit, shot }, 'shot')).toEqual({ 1: '1/2', 2: '1/4', 3: '1/4' });
    expect(chances({ hit, shot }, 'hit').true).toBe('7/8');
  });

  test('a step that is passed over keeps no result of an earlier round', () => {
    const combat = {
      hit,
      kill: { ...hit, needs: 1, when: [{ value: 'hit' }] },
      shot: { step: 'repeat', times: 2 },
    };
    expect(chances(combat, 'kill').true).toBe('1/2');
  });

  test.each([
    [{ amount: 'd3' }, { 1: '1/3', 2: '1/3', 3: '1/3' }],
    [
      { amount: 'd3', per: 2 },
      { 0: '1/3', 1: '2/3' },
    ],
    [
      { amount: 'd3', per: 2, round: 'up' },
      { 1: '2/3', 2: '1/3' },
    ],
    [
      { amount: 'd3', times: 2, most: 4 },
      { 2: '1/3', 4: '2/3' },
    ],
    [{ amount: 2, does: 'remove' }, { 0: '1' }],
  ])('a count with %j', (step, odds) => {
    expect(chances({ count: { step: 'count', counter: 'Hits', ...step } }, 'hits')).toEqual(odds);
  });

  test('conditions are joined by "and" before "or"', () => {
    const is = [
      { value: 'a' },
      { value: 'b' },
      { or: true, value: 'c_roll', test: 'at least', to: 6 },
    ];
    const combat = { a: hit, b: hit, c: hit, good: { step: 'group', label: 'Good', is } };
    expect(chances(combat, 'good').true).toBe('3/8');
  });

  test('a forbidden case gives its reason in place of odds', () => {
    const no = { step: 'forbid', if: [{ value: 'night' }], reason: 'No {fire} at "night".' };
    const rest = { inputs: { night: {} }, settings: { night: true } };
    // Braces in a reason would be read as a formula.
    expect(played({ no, hit }, 'hit', rest).reason).toBe('No (fire) at "night".');
  });

  test.each([
    [
      { hit: { step: 'test', dice: 'd6' } },
      'Step 1 (Pass a test) is unfinished. Number needed is not filled in.',
    ],
    [{ hit: { ...hit, needs: 'morale' } }, 'It uses “Morale”, which no input or step gives.'],
    [{ hit: { ...hit, needs: 'later_roll' }, later: hit }, 'which is not known until after it.'],
    [{ hit, again: { step: 'repeat' } }, 'It needs a number of times, or something that stops it.'],
    [{ hit, cap: { step: 'limit', on: 'roll', most: 1 } }, 'No roll comes after it'],
  ])('an unfinished step says what it lacks: %#', (combat, lack) => {
    expect(played(combat, 'hit').reason).toContain(lack);
  });
});
