# The chapters. `inRoom` keeps each to the story, and out of a scenario played alone.
- id: chapter_one
  when: { inRoom: beach }
  say: "**One: Sixty Years of Trees**\n\nYou bought the valley’s name from a man in an inn, and talked seven people into coming to see the rest of it. It has taken nineteen days. They are ashore now, and walking about in different directions, feeling the ground."
  do: { startQuest: harrow }

- id: chapter_two
  when:
    - inRoom: moot_hall
    - scenarioIs: { scenario: landing, state: won }
  say: "**Two: The Other Fifty**\n\nThe charter is expected all summer. What comes, in August, is a man on a mule."
  do:
    - moveNpc: { npc: quill, to: green }
    - moveNpc: { npc: aldith, to: crossing }

- id: chapter_three
  when:
    - inRoom: moot_hall
    - any:
        - scenarioIs: { scenario: market_day, state: won }
        - scenarioIs: { scenario: market_day, state: lost }
  say: "**Three: The Usual Rate**\n\nThe result is printed in the *Gazette*, with a note on how to get here. The winter is quiet. On the first fine day of spring there is a sail in the bay, and from the east, very faintly, a drum."
  do:
    - moveNpc: { npc: marl, to: beach }

- id: last_chapter
  when:
    - inRoom: moot_hall
    - scenarioIs: { scenario: reckoning, state: won }
  say: "**Four: Ink**\n\nEverybody has a story about the ford, and by supper most of them were there."

# Dialogue in the scenarios
- id: shepherd
  when:
    - inScenario: landing
    - flag: unloaded
    - questIs: { quest: winter, state: done }
    - seconds: 120
  do: { talk: { person: hob, line: stranger } }

- id: lunch
  when: [{ inScenario: market_day }, { seconds: 90 }]
  do: { talk: { person: quill, line: sample } }

- id: manning
  when:
    - units: { type: archer, atLeast: 2 }
    - buildings: { type: wall, atLeast: 4 }
  do: { setFlag: manned }

# Market Day
- id: assessment
  when:
    - inScenario: market_day
    - buildings: market
    - buildings: library
    - researched: coinage
    - stock: { resource: gold, atLeast: 80 }
  do: { setFlag: assessed }

- id: one_book
  when: [{ inScenario: market_day }, { buildings: library }]
  say: "Master Quill walks round the library, counts the book, and makes a tick. Coinage is researched there."

- id: carts
  when: [{ inScenario: market_day }, { researched: coinage }]
  say: "Aldith has gold, and wants wood. Train a cart at the market and set it to trade with her, or dig and forge your own."

- id: last_sand
  when: [{ inScenario: market_day }, { seconds: 900 }]
  say: "Master Quill taps the glass. There are five minutes left in it."

- id: parley
  when: [{ inScenario: reckoning }, { seconds: 45 }]
  repeat: true
  do: { talk: crake }

# Advice in The Landing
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
