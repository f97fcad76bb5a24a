format: 1
id: inn
title: "The Ferry Inn"
author: "Questhold"
description: "The river is up, the ferry is late, and the landlady has a list."
playerName: "Robin"
start: taproom
welcome: "No crossing tonight, {name}."
counters:
  coins: { start: 3, label: "Coins" }
levels:
  - { xp: 0, title: "Stranger" }
  - { xp: 50, title: "Regular" }
  - { xp: 150, title: "Family" }
