format: 1
title: Dice with symbols
game: Examples of each kind of combat
about: The target’s own symbol hits, a sabre hits in melee, and each flag is a hex of retreat.
source: Made up for this example

inputs:
  dice: { label: Dice, from: 1, to: 12, default: 4 }
  target: { label: Target, options: [infantry, cavalry, guns] }
  melee: { label: Melee }
  supported: { label: The target is supported }

combat:
  symbols:
    step: symbols
    basis: assumed
    note: This example is made up, and is not any game’s rules.
    count: dice
    faces: infantry, infantry, cavalry, guns, flag, sabre
    scores:
      own: { symbol: target, counts: Hits }
      sabre: { symbol: sabre, counts: Hits, when: [{ value: melee }] }
      flag: { symbol: flag, counts: Retreat }
  count: { step: count, when: [{ value: supported }], does: remove, amount: 1, counter: Retreat }

opening: { target: cavalry, melee: true }

measures:
  hits:
  retreat:

variants:
  original: { name: Original, kind: original }
  house:
    name: House rule
    kind: house-rule
    from: original
    source: Made up for this example
    combat:
      symbols:
        scores:
          sabre: { when: [{ value: melee }, { value: target, test: is not, to: [cavalry] }] }
