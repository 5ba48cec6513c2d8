format: 1
title: Cavalry charge
game: The Library of Napoleonic Battles
about: Cavalry charges one stack.
source: Wargame Design IV/6 (Summer 2019)

inputs:
  heavy: { label: Heavy cavalry, group: Chargers, from: 0, to: 30, default: 2 }
  medium: { label: Medium cavalry, group: Chargers, from: 0, to: 30, default: 0 }
  light: { label: Light cavalry, group: Chargers, from: 0, to: 30, default: 0 }
  attacker_initiative: { label: Initiative, group: Chargers, from: 1, to: 5, default: 3 }
  supported: { label: Other units attack too, group: Chargers, default: true }
  defence: { label: Strength, group: Target, from: 1, to: 40, default: 8 }
  defender_initiative: { label: Initiative, group: Target, from: 1, to: 5, default: 3 }
  infantry: { label: Has infantry, group: Target, default: true }
  obstacle:
    label: Obstacle
    group: Target
    options:
      none: None
      square: Target in square
      woods: Woods
      town: Town
      chateau: Chateau
      improved-position: Improved position
      up-slope: Up a slope
      ford: Ford
      stream: Stream
      span: Span
      mud: Mud
      road-march: Road march
      enemy-zoc: Enemy ZOC on the way
  below_table:
    label: Odds worse than 1:4
    options: { not-allowed: No charge, last-column: Use 1:4 }
    assumption: The house rule does not say what happens at odds worse than 1:4.

headline: { measure: result, value: OR }

ordered: true
results:
  OR: { label: Overrun, says: the charge overruns }
  Sq: { label: Target squares, says: the target forms square or is blown }
  B: { label: Blown, says: the chargers are only blown }
  Br: { label: Blown and reduced, says: the chargers are blown and lose a step }
  Ae: { label: Eliminated, says: the chargers are eliminated }

rules:
  strength:
    label: Charge strength
    formula: heavy + medium
    notes:
      - basis: assumed
        note: Outside the house rules, heavy cavalry counts once and light cavalry cannot charge.
        when: heavy > 0 or light > 0
  odds:
    show: never
    formula: 'strength : defence'
    notes:
      - basis: assumed
        note: Odds are rounded in the defender's favour, so 3 against 4 is 1:2.
        when: strength > 0 and strength < defence and mod(defence, strength) != 0
  may_use_last_column:
    show: never
    formula: false
    basis: printed
    label: May charge at odds worse than 1:4
  needs_support:
    label: Needs other units to attack too
    show: never
    formula: true
    notes:
      - basis: assumed
        note: Outside the house rules, cavalry may charge only if other units attack too.
        when: not supported
  blocked:
    label: Barred by an obstacle
    show: never
    formula: obstacle != none
    notes:
      - basis: assumed
        note: The house rules' obstacles also bar a charge in the other variants.
        when: obstacle != none
  modifier: { label: Net modifier, show: modifier, formula: 0, basis: printed }

  target:
    label: What becomes of the target
    basis: derived
    show: never
    formula: >-
      if result == OR then overrun
      else if result != Sq then unshaken
      else if infantry then "forms-square" else blown
  chargers:
    label: What becomes of the chargers
    basis: derived
    show: never
    formula: >-
      if result == OR then unharmed
      else if result == Ae then eliminated
      else if result == Br then reduced else blown

parts:
  table: { label: Table, tables: [charge] }
  strength: { label: Weight of cavalry, rules: [strength] }
  initiative: { label: Initiative, rules: [modifier, poor_chargers, poor_target] }
  limits: { label: Who may charge, rules: [may_use_last_column, needs_support, blocked] }

procedure: |
  refuse "A charge is barred by this obstacle: {obstacle}." if blocked
  refuse "There is no cavalry that can charge." if strength == 0
  refuse "Cavalry may charge only if other units attack the target too." if needs_support and not supported
  column = odds
  refuse "Odds of {strength} against {defence} are worse than the table's last column." if column < lowest_column(charge) and not may_use_last_column

  roll die = d6
  result = charge[die + modifier, column]
  if result == OR and not supported {
    say "No other units attack the target, so it is not overrun."
    result = Sq
  }

measures:
  result: Result of the charge
  target:
    label: What becomes of the target
    results:
      overrun: { says: the target is overrun }
      blown: { says: the target is blown }
      forms-square: { says: the target forms square }
      unshaken: { label: Unaffected, says: the target is unaffected }
  chargers:
    label: What becomes of the chargers
    results:
      unharmed: { says: the chargers are unharmed }
      blown: { says: the chargers are only blown }
      reduced: { label: Blown and reduced, says: the chargers are blown and lose a step }
      eliminated: { says: the chargers are eliminated }

variants:
  original:
    name: Original
    kind: original
    from: predecessor
    note: With its own table, it follows the procedure of Four Lost Battles.
    tables:
      charge:
        missing: The game's own charge table is in none of our sources, and we will not guess it.

  predecessor:
    name: Four Lost Battles
    kind: what-if
    badge: earlier game
    basis: printed
    source: Four Lost Battles, tables Rev 8 (Operational Studies Group, 2005)
    note: The same publisher's earlier game. It is the nearest published baseline, and not this game's table.
    tables:
      charge:
        title: Charge table
        dice: d6
        basis: printed
        source: Four Lost Battles, tables Rev 8 (2005)
        note: Odds better than 1:1 use 1:1. Odds worse than 1:4 are not allowed.
        grid: |
          Roll | 1:1 | 1:2 | 1:3 | 1:4
          1    | OR  | OR  | OR  | OR
          2    | OR  | OR  | OR  | Ae
          3    | OR  | OR  | Ae  | Ae
          4    | OR  | Ae  | Ae  | Ae
          5    | Ae  | Ae  | Ae  | Ae
          6    | Ae  | Ae  | Ae  | Ae

  house:
    name: House rules
    kind: house-rule
    basis: printed
    source: Christopher Moeller, charging cavalry rules v.180408, in Wargame Design IV/6 (Summer 2019)
    tables:
      charge:
        title: Charge table
        dice: d6
        basis: printed
        source: Christopher Moeller, charging cavalry rules v.180408
        grid: |
          Roll | 1:1 | 1:2 | 1:3 | 1:4
          1    | OR  | OR  | OR  | OR
          2    | OR  | OR  | OR  | Sq
          3    | OR  | Sq  | Sq  | B
          4    | Sq  | B   | B   | Br
          5    | B   | B   | Br  | Br
          6    | Br  | Br  | Br  | Br
        notes:
          - basis: assumed
            note: Odds better than 1:1 use the 1:1 column.
            when: strength > defence
          - basis: assumed
            note: A modified roll of 0 reads row 1, and 7 reads row 6.
            when: modifier != 0
    rules:
      strength: { formula: 2 * heavy + medium + light / 2, basis: printed }
      may_use_last_column: below_table == "last-column"
      needs_support: { formula: false, basis: printed }
      blocked: { formula: obstacle != none, basis: printed }
      poor_chargers:
        label: Chargers' initiative is 2 or less
        show: modifier
        formula: if attacker_initiative <= 2 then 1 else 0
        basis: printed
      poor_target:
        label: Target's initiative is 2 or less
        show: modifier
        formula: if defender_initiative <= 2 then -1 else 0
        basis: printed
      modifier: { formula: poor_chargers + poor_target, basis: printed }
