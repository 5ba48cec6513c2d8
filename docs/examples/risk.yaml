format: 1
title: A Risk battle
game: Risk

inputs:
  attackers: { label: Attacking armies, from: 1, to: 200, default: 10 }
  defenders: { label: Defending armies, from: 1, to: 200, default: 10 }
  one_round: { label: Stop after one round }

headline: { measure: conquered, value: true }

rules:
  attackers_left: attackers - attacker_losses
  defenders_left: defenders - defender_losses
  tie_bonus: 0

procedure: |
  attacker_losses = 0
  defender_losses = 0
  while attackers_left > 0 and defenders_left > 0 {
    pairs = min(attackers_left, defenders_left, 2)
    roll a1, a2 = highest 2 of (min(attackers_left, 3))d6
    roll b1, b2 = highest 2 of (min(defenders_left, 2))d6
    wins = (a1 + tie_bonus > b1) + (pairs == 2 and a2 + tie_bonus > b2)
    defender_losses += wins
    attacker_losses += pairs - wins
    break if one_round
  }
  conquered = defenders_left == 0

measures:
  conquered: { label: The territory falls, says: the attacker conquers }
  attacker_losses: Armies the attacker loses
  defender_losses: Armies the defender loses

variants:
  standard: { name: Standard, kind: original }
  bold:
    name: Ties to the attacker
    kind: what-if
    from: standard
    rules: { tie_bonus: 1 }
