# None has `autoStart`, which would start it in every scenario played alone.
# The solver multiplies the states of a campaign's quests, so the story is one quest of many stages.

- id: harrow
  title: "A Place on the Map"
  description: "Where the map says nobody, you mean it to say Harrow."
  stages:
    - id: cargo
      objective: "Tell Hob what to save from the boat"
      completion: { flag: unloaded }
    - id: bell
      objective: "Find a rope for the hall bell, and ring it"
      completion: { flag: mustered }
    - id: landing
      objective: "Raise the price of a charter"
      completion: { scenarioIs: { scenario: landing, state: won } }
    - id: quill
      objective: "Ask Master Quill about the charter, on the green"
      completion: { flag: sold_twice }
    - id: aldith
      objective: "Settle matters with Aldith, at the ford"
      completion: { any: [{ flag: pact }, { flag: feud }] }
    - id: carts
      objective: "Ring the bell"
      completion: { flag: carted }
    - id: fair
      objective: "Face the assessor, who wants a market, a library, Coinage and 80 gold"
      completion: { flag: michaelmas }
    - id: marl
      objective: "Hear what the old woman on the beach has come to say"
      completion: { flag: warned }
    - id: alarm
      objective: "Make what friends you can, then ring the bell"
      completion: { flag: alarm }
    - id: crake
      objective: "Pull down Crake’s hall, to the east, and keep your own"
      completion: { scenarioIs: { scenario: reckoning, state: won } }
    - id: ink
      objective: "Tell Master Quill to ink the map"
      completion: { flag: inked }

# The Landing
- id: roofs
  title: "A Roof by Nightfall"
  description: "Everything that you will build begins as a tree."
  objectives:
    - { id: woodcutter, text: "Build a woodcutter", event: "built:woodcutter" }
    - { id: house, text: "Build a house", event: "built:house" }
  onComplete:
    - addXp: 30
    - say: "Smoke goes up from a chimney, for the first time in sixty years. The rooks hold a meeting about it."
    - startQuest: winter

- id: winter
  title: "Against the Winter"
  description: "The berries will not last, and neither will the weather."
  stages:
    - id: stores
      objectives:
        - { id: farm, text: "Build a farm", event: "built:farm" }
        - {
            id: wood,
            text: "Bring in wood",
            event: "delivered:wood",
            count: 60,
          }
        - {
            id: food,
            text: "Bring in food",
            event: "delivered:food",
            count: 30,
          }
      onComplete:
        - addXp: 25
        - say: "Word gets down the coast that there is bread at Harrow. People will come, if there are beds for them."
    - id: hands
      objectives:
        - id: workers
          text: "Train workers at the hall"
          event: "trained:worker"
          count: 4
        - { id: house, text: "Build another house", event: "built:house" }
  onComplete:
    - addXp: 35
    - addUnits: { type: worker, amount: 2 }
    - say: "Two brothers walk in from the hills and ask for work. They say that the crag beyond the ford, to the north-east, is streaked with rust."
    - startQuest: charter
    - offerQuest: watch

- id: charter
  title: "The Price of a Charter"
  description: "The Crown will call anything a town for fifty in gold. There is ore to the north-east, outside your land. A tower on the far bank would claim it."
  stages:
    - id: stone
      objective: "Build a quarry by the rocks"
      completion: { buildings: quarry }
      onComplete: { addXp: 20 }
    - id: tower
      objective: "Build a tower beyond the ford, at the edge of your land"
      completion: { buildings: { type: tower, atLeast: 1 } }
      onComplete:
        - addXp: 20
        - say: "From the top you can see the crag, and the boat, and somebody asleep behind the woodpile. If your land still stops short of the crag, build another tower further on."
    - id: ore
      objective: "Find the ore with your scout, and build a mine near it"
      completion: { buildings: mine }
      onComplete:
        - addXp: 30
        - say: "There is gold in the crag too, but only a hatful. The real money is in nails: a smithy makes gold from iron and wood."
    - id: gold
      objective: "Build a smithy, and have 50 gold in store"
      completion:
        - buildings: smithy
        - stock: { resource: gold, atLeast: 50 }
  onComplete: [{ addXp: 70 }, { setFlag: paid }]

# Outside the chain: the store can be mended at any time during The Landing.
- id: old_store
  title: "The Old Store"
  description: "The last people here left a storehouse by the beach. Most of it is still there."
  failWhen: { scenarioIs: { scenario: landing, state: won } }
  objectives:
    - {
        id: repair,
        text: "Repair the storehouse",
        event: "repaired:storehouse",
      }
  onComplete:
    - addXp: 20
    - addStock: { resource: stone, amount: 15 }
    - say: "Under the fallen thatch is a stack of dressed stone, and a note: *Back in the spring.*"
    - giveItem: note

- id: watch
  title: "The Town Watch"
  description: "Nobody has threatened Harrow yet, and some of the young people are taking it personally."
  handIn: true
  objectives:
    - id: watch
      text: "Have two archers from a barracks, and four lengths of wall"
      completion: { flag: manned }
  onComplete:
    - addXp: 40
    - addUnits: { type: rider, amount: 1 }
    - say: "The watch parades along the wall, which does not take long. A passing knight is so moved that she stays."

# Skirmishes
- id: last_hall
  title: "The Last Hall"
  description: "A side is out when it has no hall. Soldiers come from a barracks, which needs a farm."
  objectives:
    - {
        id: halls,
        text: "Destroy every enemy hall",
        completion: { flag: last_hall },
      }

- id: county_town
  title: "The County Town"
  description: "Build a town that the others will have to call their neighbour."
  objectives:
    - { id: houses, text: "Build houses", event: "built:house", count: 5 }
    - { id: workers, text: "Train workers", event: "trained:worker", count: 15 }
    - { id: gold, text: "Bring in gold", event: "delivered:gold", count: 100 }
  onComplete:
    - addXp: 250
    - say: "The carriers have begun to give directions from your hall. The neighbours are said to be taking it well."
