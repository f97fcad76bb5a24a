format: 1
id: valley
title: "Harrow Valley"
author: "The Questhold contributors"
version: "1.0"
description: "Six settlers, one boat, and a valley that nobody has wanted for sixty years. Fell the timber, sow the fields, and build a town worth putting on the map. Then find out why the last one was taken off."
cover: cover.svg
playerName: "Wren"
start: beach

levels:
  - { xp: 0, title: "Newcomer" }
  - { xp: 30, title: "Settler" }
  - { xp: 200, title: "Reeve" }
  - { xp: 350, title: "Warden" }
  - { xp: 500, title: "Mayor" }
