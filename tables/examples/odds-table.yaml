format: 1
title: Odds table
game: Examples of each kind of combat
about: Odds pick a column, terrain changes them, and each result has a part for each side.
source: Made up for this example

inputs:
  attack: { label: Attack, role: strength, side: attacker, from: 1, to: 60, default: 12 }
  defence: { label: Defence, role: strength, side: defender, from: 1, to: 60, default: 4 }
  attacker_steps: { label: Attacker’s steps, from: 1, to: 8, default: 4 }
  defender_steps: { label: Defender’s steps, from: 1, to: 8, default: 3 }
  terrain: { label: Terrain, rows_of: terrain_chart }
  river: { label: Across a river }
  armour: { label: Armour }
  air: { label: Air support }

tables:
  terrain_chart:
    title: Terrain chart
    basis: assumed
    note: This example is made up, and is not any game’s rules.
    grid: |
      Terrain | Defence | Shift | Roll | Ignores
      clear   |         |       |      |
      forest  |         | 1L    |      |
      hills   |         |       | −1   |
      city    | ×2      |       | −2   | R
  combat_table:
    title: Combat table
    basis: assumed
    note: This example is made up, and is not any game’s rules.
    grid: |
      d6 | 1:2 | 1:1  | 2:1  | 3:1  | 4:1  | 5:1
      ≤0 | E/- | 2/-  | 2/-  | 1/-  | 1/1  | 1/1R
      1  | 2/- | 2/-  | 1/-  | 1/1  | 1/1R | -/1R
      2  | 2/- | 1/-  | 1/1  | 1/R  | -/R  | -/1R
      3  | 1/- | 1/1  | 1/R  | -/R  | -/1R | -/2R
      4  | 1/- | 1/R  | -/R  | -/1R | -/2R | -/2R
      5  | 1/1 | -/R  | -/1R | -/2R | -/2R | -/E
      6+ | 1/R | -/1R | -/2R | -/2R | -/E  | -/E

combat:
  winner: { step: sides, attacker: attacker_steps, defender: defender_steps }
  chart:
    step: chart
    table: terrain_chart
    by: terrain
    columns: { Defence: defence, Shift: shift, Roll: roll, Ignores: ignore }
  modifiers:
    step: modifiers
    modifiers:
      river: { by: river, changes: attack, effect: halved }
      armour: { by: armour, changes: roll, effect: '+1', when: [{ value: terrain, to: [clear] }] }
      air: { by: air, changes: shift, effect: 1R }
  result:
    step: table
    table: combat_table
    dice: d6
    attack: attack
    defence: defence
    below: forbid
    split: /
    symbols:
      number: [{ means: loss }]
      R: [{ means: retreat }]
      E: [{ means: eliminated }]
  cleared:
    step: group
    label: The hex is cleared
    is: [{ value: defender_retreats }, { or: true, value: defender_eliminated }]

headline: { measure: cleared, value: true }

measures:
  cleared:
  defender_losses:
  attacker_losses:
  result:

variants:
  original: { name: Original, kind: original }
  errata:
    name: Errata
    kind: errata
    from: original
    source: Made up for this example
    edits: [{ table: terrain_chart, row: city, column: Roll, to: −1 }]
