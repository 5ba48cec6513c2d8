format: 1
title: Chain of rolls
game: Examples of each kind of combat
about: A hit leads to a table, and one of its results leads to a test of morale.
source: Made up for this example

inputs:
  shots: { label: Shots, from: 1, to: 12, default: 3 }
  range: { label: Range, from: 1, to: 10, default: 3 }
  morale: { label: Morale, from: 2, to: 12, default: 8 }

tables:
  range_chart:
    title: Range chart
    basis: assumed
    note: This example is made up, and is not any game’s rules.
    grid: |
      Range | To hit
      1-2   | 7
      3-5   | 8
      6+    | 10
  hit_table:
    title: Hit table
    basis: assumed
    note: This example is made up, and is not any game’s rules.
    grid: |
      d6 | Effect
      1  | Glances
      2  | Glances
      3  | Glances
      4  | Crew
      5  | Crew
      6  | Wreck

combat:
  chart:
    step: chart
    table: range_chart
    by: range
    columns: { To hit: number }
  hit: { step: test, label: The shot hits, dice: 2d6, needs: chart_to_hit }
  effect:
    step: table
    label: Effect of the hit
    when: [{ value: hit }]
    table: hit_table
    dice: d6
  abandons:
    step: test
    label: The crew bails out
    when: [{ value: effect, to: [Crew] }]
    dice: 2d6
    test: over
    needs: morale
    modifier: crew_hits
  count:
    step: count
    when: [{ value: effect, to: [Crew] }]
    amount: 1
    counter: Crew hits
  shot:
    step: repeat
    label: Shots fired
    times: shots
    until: [{ value: effect, to: [Wreck] }, { or: true, value: abandons }]
  fate:
    step: outcome
    label: Fate of the target
    cases:
      wrecked: { label: Wrecked, when: [{ value: effect, to: [Wreck] }] }
      abandoned: { label: Abandoned, when: [{ value: abandons }] }
    otherwise: Fights on

headline: { measure: fate, value: fights-on }

measures:
  fate:
  crew_hits:

variants:
  original: { name: Original, kind: original }
  errata:
    name: Errata
    kind: errata
    from: original
    source: Made up for this example
    edits: [{ table: hit_table, row: 3, to: Crew }]
