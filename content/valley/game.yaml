format: 1
id: valley
title: "Harrow Valley"
author: "The Questhold contributors"
version: "1.0"
description: "Six settlers, one boat, and a valley that nobody has wanted for sixty years. Fell the timber, sow the fields, and build a town worth putting on the map."
cover: cover.svg
playerName: "Wren"

levels:
  - { xp: 0, title: "Newcomer" }
  - { xp: 30, title: "Settler" }
  - { xp: 90, title: "Reeve" }
  - { xp: 170, title: "Warden" }
  - { xp: 250, title: "Mayor" }
