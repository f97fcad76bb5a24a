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
