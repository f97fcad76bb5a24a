# How the AIs play. A tree runs from the top every two seconds, and what comes
# first has the first call on goods and soldiers.
- id: easy
  name: "Easy"
  tree:
    all:
      - scout: scout
      - defend: { within: 6, recall: 25 }
      - aid: { within: 6, recall: 50 }
      - attack: { soldiers: 40, retreat: 2, together: true }
      - steps: [after: 900, not: { after: 1320 }, chance: 1, attack: 10]
      - steps: [chance: 1, attack: 22]
      - use: upkeep
      - steps:
          - every: 10
          - all:
              - use: footing
              - house: 36
              - hire: 18
              - build: mine
              - build: { type: farm, count: 2 }
              - build: barracks
              - build: smithy
              - store: 2
              - steps: [after: 600, build: library]
              - steps: [after: 600, research: [axes, forging]]
              - steps: [after: 360, every: 20, recruit: 14]
      - steps:
          [after: 1320, all: [house: 62, recruit: 42, hire: 24, use: conquest]]

- id: normal
  name: "Normal"
  tree:
    all:
      - scout: scout
      - defend: 10
      - aid: 10
      - attack: { soldiers: 32, retreat: 4, together: true }
      - steps: [after: 600, chance: 1, attack: 12]
      - use: upkeep
      - use: footing
      - house: { upTo: 68, spare: 3 }
      - hire: { upTo: 30, spare: 4 }
      - build: { type: farm, count: 2 }
      - build: { type: woodcutter, count: 2 }
      - build: mine
      - build: smithy
      - build: barracks
      - build: library
      - build: { type: farm, count: 3 }
      - research: [axes, ploughs, forging, horsemanship]
      - steps: [after: 300, recruit: 36]
      - steps: [hasSoldiers: 8, research: any]
      - steps: [hasSoldiers: 6, build: { type: tower, atFront: true }]
      - steps: [after: 900, use: conquest]
      - store: 3
      - steps: [every: 120, train: scout]

- id: hard
  name: "Hard"
  tree:
    all:
      - scout: scout
      - defend: 12
      - aid: 12
      - attack: { soldiers: 48, retreat: 5, together: true }
      - steps: [chance: 1, attack: 18]
      - use: upkeep
      - use: footing
      - house: { upTo: 96, spare: 5 }
      - hire: { upTo: 40, spare: 6 }
      - build: { type: woodcutter, count: 2 }
      - build: { type: farm, count: 2 }
      - build: { type: woodcutter, count: 3 }
      - build: mine
      - build: { type: farm, count: 3 }
      - build: barracks
      - build: library
      - research: [axes, ploughs, barrows]
      - build: { type: farm, count: 5 }
      - steps:
          - hasSoldiers: 6
          - all:
              - research: [forging, horsemanship, levy, mail]
              - build: { type: barracks, count: 2 }
              - build: smithy
              - build: { type: woodcutter, count: 4 }
              - build: { type: farm, count: 7 }
              - build: { type: tower, count: 2, atFront: true }
      - recruit:
          upTo: 54
          mix: { spearman: 3, archer: 3, rider: 1 }
          counter: true
      - steps: [after: 600, use: conquest]
      - store: 4
      - steps: [every: 60, train: scout]

# For `wait` in Market Day.
- id: merchant
  tree:
    all:
      - use: upkeep
      - use: footing
      - build: market
      - build: library
      - research: coinage
      - house: 24
      - hire: 18
      - build: mine
      - build: smithy

# In The Reckoning: an easy opponent who will not wait to be attacked.
- id: creditor
  tree:
    all:
      - steps: [after: 200, attack: 7]
      - use: easy

# What every town needs first, and again whenever it is lost.
- id: footing
  tree:
    all:
      - build: { type: woodcutter, saveUp: true }
      - build: { type: farm, saveUp: true }
      - build: quarry

# Goods that pile up become more soldiers at a time, and more land.
- id: conquest
  tree:
    all:
      - build: { type: farm, count: 5 }
      - steps:
          - hasStock: { food: 200, wood: 100 }
          - build: { type: barracks, count: 3 }
      - steps:
          - hasStock: { stone: 150 }
          - expand: { toward: woodcutter, upTo: 4 }

- id: upkeep
  tree:
    all:
      - demolishBarren: 1
      # In a long war every hand goes to the army, so that it has an end.
      - steps: [not: { after: 1500 }, repair: 8]
      - forage: 2
      # So that an ally has someone to trade with.
      - steps: [after: 360, hasAllies: 1, build: market]
