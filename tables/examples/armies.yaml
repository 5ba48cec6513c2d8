format: 1
title: Armies
game: Examples of each kind of combat
about: Whole forces of several kinds of unit fire until one is gone, as in the land battle of Axis & Allies.
source: The Classic and Revised editions of Axis & Allies, as players commonly quote them

inputs:
  attacker_infantry: { label: Attacker’s infantry, group: Attacker, from: 0, to: 60, default: 6 }
  attacker_tanks: { label: Attacker’s tanks, group: Attacker, from: 0, to: 60, default: 3 }
  attacker_fighters: { label: Attacker’s fighters, group: Attacker, from: 0, to: 60, default: 1 }
  attacker_bombers: { label: Attacker’s bombers, group: Attacker, from: 0, to: 60, default: 0 }
  defender_infantry: { label: Defender’s infantry, group: Defender, from: 0, to: 60, default: 6 }
  defender_tanks: { label: Defender’s tanks, group: Defender, from: 0, to: 60, default: 2 }
  defender_fighters: { label: Defender’s fighters, group: Defender, from: 0, to: 60, default: 1 }
  defender_bombers: { label: Defender’s bombers, group: Defender, from: 0, to: 60, default: 0 }
  anti_air: { label: Anti-aircraft fire, group: Defender }

tables:
  units:
    title: Units
    basis: assumed
    note: The numbers are those of Axis & Allies as players commonly quote them, and were not checked against a rulebook.
    grid: |
      Unit     | Attacks on | Defends on | Cost
      infantry | 1          | 2          | 3
      tanks    | 3          | 2          | 5
      fighters | 3          | 4          | 12
      bombers  | 4          | 1          | 15

combat:
  winner:
    step: armies
    table: units
    attack: Attacks on
    defence: Defends on
    cost: Cost
    dice: d6
    losses: cheapest
    opening:
      anti_air: { units: [fighters, bombers], needs: 1, when: [{ value: anti_air }] }

headline: { measure: winner, value: attacker }

measures:
  winner:
  attacker_cost:
  defender_cost:

variants:
  original: { name: Classic, kind: original }
  revised:
    name: Revised
    kind: errata
    from: original
    basis: assumed
    note: The Revised edition’s numbers were not checked against a rulebook, and its artillery is left out.
    edits:
      - { row: tanks, column: Defends on, to: 3 }
      - { row: fighters, column: Cost, to: 10 }
