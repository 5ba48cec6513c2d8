format: 1
title: Bombardment
game: The Library of Napoleonic Battles
about: One battery fires at one stack. Slopes, line of sight and the guns' own hex are left to you.
source: Wargame Design IV/6 (Summer 2019)

inputs:
  strength: { label: Strength, group: Guns, from: 0.5, to: 30, step: 0.5, default: 5 }
  range:
    label: Range in hexes
    group: Guns
    from: 2
    to: 3
    default: 2
    help: An adjacent target across a river counts as 2.
  point_blank: { label: Point blank, group: Guns }
  enfilade: { label: Enfilade, group: Guns }
  grand_battery: { label: Grand battery, group: Guns }
  ammo_shortage: { label: Short of ammunition, group: Guns }
  terrain:
    label: Terrain
    group: Target
    options: [clear, marsh, town, woods, orchard, chateau]
  square: { label: In square, group: Target }
  stand: { label: Tries to stand, group: Target }
  initiative: { label: Initiative, group: Target, from: 1, to: 5, default: 3 }
  mud: { label: Mud, group: Conditions }
  drm:
    label: Any other modifier
    group: Conditions
    from: -4
    to: 4
    default: 0
    help: Plus favours the guns in every variant.
  past_table:
    label: A roll past the worst row
    options: { last-row: Reads that row, no-effect: Has no effect }
    assumption: The sources do not say how to read a roll worse for the guns than the table's worst row.

opening: { square: true }

ordered: true
results:
  R2: { label: Loses two steps, says: the target loses two steps, also: [2R] }
  R: { label: Loses a step, says: the target loses one step, also: [1R, R1] }
  Dr: { label: Retreats, says: the target retreats }
  S: { label: Suppressed, says: the target is suppressed }
  NE: { label: No effect, says: the shot has no effect, also: [N/E] }

tables:
  bombardment:
    title: Bombardment table
    dice: d6
    basis: derived
    source: Wargame Design IV/6 (Summer 2019)
    note: >-
      The published table is not in our sources. This is Christopher Moeller's table, which he
      says he turned upside down, turned back. A playtest log in the same issue agrees with it in
      79 of 80 legible shots, which cover 22 of its 56 cells and none at strength 8 or more.
    grid: |
      Roll | <1 | 1  | 2-3 | 4-5 | 6-7 | 8-9 | 10+
      0    | •  | •  | •   | •   | •   | •   | S
      1    | •  | •  | •   | •   | •   | S   | Dr
      2    | •  | •  | •   | •   | S   | Dr  | Dr
      3    | •  | •  | •   | S   | Dr  | Dr  | Dr
      4    | •  | •  | S   | Dr  | Dr  | Dr  | R
      5    | •  | S  | Dr  | Dr  | Dr  | R   | R
      6    | •  | Dr | Dr  | R   | R   | R   | R2
      7+   | Dr | Dr | R   | R   | R2  | R2  | R2

rules:
  range_factor:
    basis: derived
    source: Moeller's house sheet
    label: Long range
    show: factor
    formula: if range == 3 then 1 / 2 else 1
  terrain_factor:
    basis: derived
    source: Moeller's house sheet
    label: Terrain
    show: factor
    formula: if terrain == marsh then 1 / 2 else if terrain == town then 2 / 3 else 1
  fire:
    label: Strength after reductions
    formula: strength * range_factor * terrain_factor
    notes:
      - basis: assumed
        note: The reductions for range and terrain multiply.
        when: range_factor < 1 and terrain_factor < 1
      - basis: assumed
        note: Fractions of strength are kept, and a column starts at its lowest number.
        when: fire != floor(fire)

  point_blank_bonus:
    label: Point blank
    show: modifier
    formula: 2 * point_blank
    basis: derived
    source: Moeller's house sheet
  enfilade_bonus:
    label: Enfilade
    show: modifier
    formula: 1 * enfilade
    basis: derived
    source: Moeller's house sheet
  battery_bonus:
    label: Grand battery
    show: modifier
    formula: 1 * grand_battery
    basis: derived
    source: Moeller's house sheet
  square_bonus:
    label: Target in square
    show: modifier
    formula: 0
    notes:
      - basis: assumed
        note: A square gives the guns no bonus outside the house rules, which alone mention one.
        when: square
  mud_penalty:
    label: Mud
    show: modifier
    formula: -2 * mud
    basis: derived
    source: Moeller's house sheet
  ammo_penalty:
    label: Short of ammunition
    show: modifier
    formula: -2 * ammo_shortage
    basis: derived
    source: Moeller's house sheet
  other_modifier: { label: Other modifier, show: modifier, formula: drm, basis: derived }
  advantage:
    label: Net modifier to the roll
    show: modifier
    formula: >-
      point_blank_bonus + enfilade_bonus + battery_bonus + square_bonus
      + mud_penalty + ammo_penalty + other_modifier
    notes:
      - basis: assumed
        note: All modifiers add up.
        when: point_blank + enfilade + grand_battery + square_bonus + mud + ammo_shortage + (drm != 0) > 1

  modified_roll:
    show: never
    formula: die + advantage
    basis: derived
    note: High rolls favour the guns, so each modifier has the opposite sign to Moeller's.
  past_worst_row:
    basis: derived
    show: never
    formula: row + modifier_on(bombardment) < lowest_row(bombardment)
  closed_terrain:
    label: Terrain that cannot be bombarded
    show: never
    formula: terrain in (woods, chateau)
    notes:
      - basis: assumed
        note: Before the errata, guns could fire into any terrain but woods and a chateau.
        when: terrain in (woods, chateau, orchard) or (terrain == town and range == 3)
  town_is_safe_at_long_range:
    show: never
    formula: false
    label: A town is safe at range 3
    basis: derived
  stands:
    label: The target stands
    formula: check <= initiative
    basis: assumed
    note: A target may try to stand in every variant, and passes on a d6 no higher than its initiative.

parts:
  table: { label: Table, tables: [bombardment], rules: [modified_roll, past_worst_row] }
  square: { label: Bonus against squares, rules: [square_bonus] }
  terrain: { label: Closed terrain, rules: [closed_terrain, town_is_safe_at_long_range] }

procedure: |
  refuse "Guns may not bombard a target in this terrain: {terrain}." if closed_terrain
  refuse "Guns may not bombard a town at range 3." if town_is_safe_at_long_range and terrain == town and range == 3

  roll die = d6
  row = modified_roll
  if past_worst_row and past_table == "no-effect" {
    say "The roll is past the table's worst row, so the shot has no effect."
    result = NE
  } else {
    result = bombardment[row, fire]
  }

  if result == Dr and stand {
    roll check = d6
    if stands { result = R }
  }
  steps = if result == R2 then 2 else if result == R then 1 else 0

measures:
  result: Result of the shot
  steps: Steps the target loses

variants:
  original:
    name: Original
    kind: original
    basis: derived
    source: Wargame Design IV/6 (Summer 2019)
    note: The table, reductions and modifiers are derived from Christopher Moeller's house sheet.

  errata:
    name: Errata 7.33
    kind: errata
    from: original
    basis: derived
    source: Series rules 7.33 (19 May 2019), case 13.33, in Wargame Design IV/6
    note: The change is printed. The table under it is derived, as in the original.
    rules:
      closed_terrain: { formula: 'terrain in (woods, chateau)', basis: printed, source: Case 13.33 }
      town_is_safe_at_long_range: { formula: true, basis: printed, source: Case 13.33 }

  house:
    name: House rules
    kind: house-rule
    from: original
    basis: printed
    source: Christopher Moeller, in Wargame Design IV/6 (Summer 2019)
    tables:
      bombardment:
        basis: printed
        source: Christopher Moeller, in Wargame Design IV/6 (Summer 2019)
        note: Low rolls favour the guns.
        grid: |
          Roll | <1 | 1  | 2-3 | 4-5 | 6-7 | 8-9 | 10+
          ≤0   | Dr | Dr | R   | R   | R2  | R2  | R2
          1    | •  | Dr | Dr  | R   | R   | R   | R2
          2    | •  | S  | Dr  | Dr  | Dr  | R   | R
          3    | •  | •  | S   | Dr  | Dr  | Dr  | R
          4    | •  | •  | •   | S   | Dr  | Dr  | Dr
          5    | •  | •  | •   | •   | S   | Dr  | Dr
          6    | •  | •  | •   | •   | •   | S   | Dr
          7    | •  | •  | •   | •   | •   | •   | S
    rules:
      range_factor: { basis: printed }
      terrain_factor: { basis: printed }
      point_blank_bonus: { basis: printed }
      enfilade_bonus: { basis: printed }
      battery_bonus: { basis: printed }
      mud_penalty: { basis: printed }
      ammo_penalty: { basis: printed }
      modified_roll: { formula: die - advantage, basis: printed }
      past_worst_row:
        { formula: row + modifier_on(bombardment) > highest_row(bombardment), basis: derived }
      square_bonus:
        formula: 1 * square
        basis: printed
        note: His charge sheet gives it as +1, which is the published table's sign.
      closed_terrain: { formula: 'terrain in (woods, orchard, chateau)', basis: printed }
      town_is_safe_at_long_range: { formula: true, basis: printed }
