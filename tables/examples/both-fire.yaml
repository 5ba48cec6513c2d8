format: 1
title: Both sides fire
game: Examples of each kind of combat
about: Each side fires by its own strength, and its losses weaken its next shot.
source: Made up for this example

inputs:
  attack: { label: Attack, role: strength, side: attacker, from: 1, to: 30, default: 8 }
  defence: { label: Defence, role: strength, side: defender, from: 1, to: 30, default: 6 }
  rounds: { label: Rounds, from: 1, to: 20, default: 4 }
  fort: { label: Fort }

tables:
  fire_table:
    title: Fire table
    basis: assumed
    note: This example is made up, and is not any game’s rules.
    grid: |
      d6  | 1-2 | 3-5 | 6-9 | 10+
      1   | 0   | 0   | 1   | 1
      2-3 | 0   | 1   | 1   | 2
      4   | 1   | 1   | 2   | 2
      5   | 1   | 1   | 2   | 3
      6   | 1   | 2   | 3   | 4

combat:
  winner: { step: sides, attacker: attack, defender: defence }
  modifiers:
    step: modifiers
    modifiers:
      fort: { by: fort, changes: shift, effect: 1L }
  fire:
    step: fire
    table: fire_table
    dice: d6
    rounds: rounds
    symbols:
      number: [{ means: loss }]

headline: { measure: winner, value: attacker }

measures:
  winner:
  defender_losses:
  attacker_losses:

variants:
  original: { name: Original, kind: original }
  house:
    name: House rule
    kind: house-rule
    from: original
    source: Made up for this example
    combat:
      fire: { order: defender }
