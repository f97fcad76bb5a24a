- id: skirmish
  title: "Skirmish"
  description: "You and a rival, on equal terms, in a valley that is new each time."
  map:
    generate:
      width: 96
      height: 96
      ground: grass
      terrain:
        - { terrain: meadow, share: 18 }
        - { terrain: water, share: 8 }
        - { terrain: marsh, share: 3 }
        - { terrain: crag, share: 4 }
      deposits:
        - { deposit: tree, share: 12, nearStart: 45 }
        - { deposit: rock, share: 1, nearStart: 8 }
        - { deposit: berries, share: 0.6, nearStart: 6 }
        - { deposit: iron_ore, share: 0.4, nearStart: 4 }
        - { deposit: gold_ore, share: 0.2, nearStart: 2 }
  seats:
    - &seat
      stock: { wood: 80, stone: 20, food: 50 }
      buildings: hall
      units: { worker: 6, scout: 1 }
    - <<: *seat
      name: "Aldith of the Ridge"
