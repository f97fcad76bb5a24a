- id: short_of_wood
  when:
    - inScenario: landing
    - not: { stock: { resource: wood, atLeast: 10 } }
  delay: 45
  say: "Wood is short, and sites will wait for it. Build another woodcutter by the forest, or send a worker or two to a tree."

- id: short_of_food
  when:
    - inScenario: landing
    - not: { stock: { resource: food, atLeast: 10 } }
  delay: 60
  say: "There is too little food to train a worker. Send someone to the berries, or build another farm."

# 350 is what the hall and the old store hold together.
- id: stores_full
  when:
    - inScenario: landing
    - buildings: { type: storehouse, atMost: 1 }
    - any:
        - stock: { resource: wood, atLeast: 350 }
        - stock: { resource: stone, atLeast: 350 }
        - stock: { resource: food, atLeast: 350 }
        - stock: { resource: iron, atLeast: 350 }
        - stock: { resource: gold, atLeast: 350 }
  say: "They have started stacking things on the stairs. Nothing counts as brought in until it reaches a store, so spend some, or build another storehouse."
