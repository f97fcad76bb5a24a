id: lighthouse
title: "The Lighthouse"
start: hall
playerName: "Wren"
counters: { coins: { start: 3, label: "Coins" } }
levels: [{ xp: 0, title: "Castaway" }, { xp: 100, title: "Keeper" }]
