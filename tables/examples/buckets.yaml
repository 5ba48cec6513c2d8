format: 1
title: Buckets of dice
game: Examples of each kind of combat
about: Many dice go through a roll to hit, a roll to wound and a save, and then damage models.
source: Made up for this example

inputs:
  attacks: { label: Attacks, from: 1, to: 200, default: 20 }
  hit: { label: To hit, from: 2, to: 6, default: 3 }
  wound: { label: To wound, from: 2, to: 6, default: 4 }
  save: { label: Save, from: 2, to: 7, default: 4, help: A save of 7 is none. }
  reroll: { label: Reroll to hit, options: [none, ones, misses] }
  sixes: { label: A 6 scores a second hit }
  damage: { label: Damage, rows_of: damage_chart }
  models: { label: Models, from: 1, to: 30, default: 5 }
  wounds: { label: Wounds of each model, from: 1, to: 12, default: 2 }

tables:
  damage_chart:
    title: Damage chart
    basis: assumed
    note: This example is made up, and is not any game’s rules.
    grid: |
      Damage | Each hit
      one    | 1
      two    | 2
      d3     | d3
      d6     | d6

combat:
  hits:
    {
      step: bucket,
      label: Hits,
      count: attacks,
      dice: d6,
      needs: hit,
      reroll: reroll,
      extra: sixes,
    }
  wounding: { step: bucket, label: Wounding hits, count: hits, dice: d6, needs: wound }
  unsaved:
    {
      step: bucket,
      label: Unsaved wounds,
      count: wounding,
      dice: d6,
      needs: save,
      counts: failures,
    }
  chart:
    step: chart
    table: damage_chart
    by: damage
    columns: { Each hit: number }
  slain: { step: damage, hits: unsaved, damage: chart_each_hit, models: models, wounds: wounds }

opening: { damage: d3 }

measures:
  slain:

variants:
  original: { name: Original, kind: original }
  house:
    name: House rule
    kind: house-rule
    from: original
    source: Made up for this example
    combat:
      slain: { excess: carried }
