# The beach
- id: boat
  name: "boat"
  aliases: [bows, hull, oars]
  location: beach
  scenery: true
  description: "The *Second Thoughts*. She has been pumped across two hundred miles of sea, and a good deal of it is still in her."
  reactions:
    - verb: [enter, push]
      say: "She is Hob’s boat, and goes nowhere without a word to Hob."

- id: rope
  name: "mooring rope"
  aliases: [painter]
  location: beach
  listing: "A mooring rope lies on the shingle. The boat is in no state to need it."
  description: "Five fathoms, and the only part of the boat that never leaked."

- id: shore
  name: "shingle"
  aliases: [beach, weed, sea, nets, path]
  article: ""
  location: beach
  scenery: true
  description: "The tide goes out a long way here, like someone leaving a room tactfully."

- id: store
  name: "storehouse"
  aliases: [store, thatch]
  location: beach
  scenery: true
  description:
    - when: { questIs: { quest: old_store, state: done } }
      text: "The new thatch is the colour of butter. People walk round this way on purpose."
    - text: "Good walls, and about half of a roof. Somebody locked it very carefully."

- id: hen
  name: "hen"
  location: beach
  scenery: true
  description: "She was brought along as provisions, and has risen."
  reactions:
    - {
        verb: take,
        say: "She looks at you with one eye, and then, in case you missed it, the other.",
      }

- id: note
  name: "old note"
  aliases: [paper]
  description: &note "*Back in the spring. M.* The writing is round and careful, like that of someone about twenty."
  text: *note

# The green
- id: well
  name: "well"
  aliases: [lid]
  location: green
  scenery: true
  description: "Sweet water, under a lid that was tied down to keep the leaves out. These people did not die off. They packed."

- id: nettles
  name: "nettles"
  aliases: [humps, houses, washing, green]
  plural: true
  location: green
  scenery: true
  description: "Nettles grow best where people have lived. Hob says that this is all you need to know about people."

# The hall
- id: bell
  name: "bell"
  aliases: [rafters]
  location: moot_hall
  scenery: true
  description:
    - when: { flag: roped }
      text: "Round the lip it says I CALL HARROW. It now does so on five fathoms of mooring rope."
    - text: "Round the lip it says I CALL HARROW. Its rope has rotted off, and you would have to tie on another."
  reactions:
    - verb: [tie, use]
      with: rope
      say: "You stand on three benches and make it fast. A quantity of owl comes down."
      do: [{ removeItem: rope }, { setFlag: roped }]
    - verb: &ring [ring, pull]
      when: { not: { flag: roped } }
      say: "It is twelve feet up, and has no rope."
    - verb: *ring
      when: { not: { flag: unloaded } }
      say: "They would only ask you what is to be done about the boat. Better see Hob first."
    - verb: *ring
      when: { not: { scenarioIs: { scenario: landing, state: won } } }
      say: "The note goes out over the trees, and every rook in the valley gets up to see about it."
      do: [{ setFlag: mustered }, { startScenario: landing }]
    - verb: *ring
      when:
        - not: { flag: carted }
        - any: [{ flag: pact }, { flag: feud }]
      say: "You ring, and tell them. By noon there is a string of handcarts going up to the Crown’s road."
      do: [{ setFlag: carted }, { startScenario: market_day }]
    - verb: *ring
      when:
        - flag: warned
        - not: { scenarioIs: { scenario: reckoning, state: won } }
      say: "You ring it the other way, fast, as it has not been rung for sixty years. Nobody needs to be told what that means."
      do: [{ setFlag: alarm }, { startScenario: reckoning }]
    - verb: *ring
      say: "They would all put down their work and come, and you have nothing to tell them yet."

- id: hearth
  name: "hearthstone"
  aliases: [hearth, stone]
  location: moot_hall
  scenery: true
  description:
    - when: { flag: armed }
      text: "It has gone back not quite straight."
    - text: "One slab, as big as a door. It rocks a little when you stand on the corner."
  reactions:
    - verb: &lift [lift, push, pull, take]
      when: [{ flag: told_of_spears }, { not: { flag: armed } }]
      say: "You stand on the corner, and get a bench under the other end. Beneath it, in a sheepskin full of goose grease, are three spearheads as bright as fish. You send them over to the smith."
      do: [{ setFlag: armed }, { addXp: 20 }]
    - verb: *lift
      say: "It weighs as much as a cow, and you have no reason to."

- id: benches
  name: "benches"
  aliases: [bench]
  plural: true
  location: moot_hall
  scenery: true
  description: "Seats for eighty. The front one is hardly worn."

# The ford
- id: post
  name: "post"
  aliases: [notches, tally]
  location: crossing
  scenery: true
  description: "Black oak, with a bird burnt into the top and a row of notches down one side. Each notch is twice as long as the one above. The last goes right round."

- id: river
  name: "river"
  aliases: [ford, stones, willows, crag, ridge, water]
  location: crossing
  scenery: true
  description: "This is the only place for miles where it can be crossed with dignity, or with an army."
