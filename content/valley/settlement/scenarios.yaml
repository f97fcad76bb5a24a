- id: landing
  title: "The Landing"
  description: "Learn to run a town, from the first woodpile to a royal charter."
  welcome: "The map calls it Harrow Valley, and adds, in smaller letters, *nobody*.\n\nIt is nearly right. There is a hall with the bell still in it, a storehouse with a hole in the roof, and sixty years of trees. You have brought six workers, a scout, and a boat that will not stand another voyage.\n\nThey have got the last barrel up the beach, {name}, and now they are all looking at you."
  map: settlement/maps/landing.tmx
  seats:
    - stock: { wood: 60, stone: 10, food: 40 }
      units: { worker: 6, scout: 1 }
  onStart:
    - startQuest: roofs
    - startQuest: old_store
    - if:
        when: { flag: saved_planks }
        then: { addStock: { resource: wood, amount: 40 } }
    - if:
        when: { flag: saved_corn }
        then: { addStock: { resource: food, amount: 50 } }
    - if:
        when: { flag: saved_cousin }
        then: { addUnits: { type: worker, amount: 1 } }
  winWhen: { flag: paid }
  onWin:
    - say: "Fifty in gold goes down the coast in a pickle barrel. That evening there is a hammer going, and a light in every window, and nobody has asked about the tide for months."
  # Played alone, it has no story to fall back on.
  onLose:
    if:
      when: { flag: unloaded }
      then:
        - say: "Without a hall there is nowhere to meet, so everybody drifts down to the beach."
        - movePlayer: beach
      else: { end: back_to_the_boat }
  tutorial:
    intro: "Your people work by themselves. You decide what is built, and where."
    steps:
      - instruction: "Look around. Use the arrow keys, or drag with the middle button."
        expect: pan
        confirm: "Forest to the west, rocks to the north, a ford to the east."
        hint: "Hold an arrow key to move the view."
      - instruction: "Turn the mouse wheel to zoom."
        expect: zoom
        confirm: "The coloured line is the edge of your land. You can build anywhere inside it."
        hint: "Point at the map and turn the wheel."
      - instruction: "Click a worker: one of the people in straw hats."
        expect: select
        confirm: "The panel says what anything is doing, or why it is not. Drag a box to select several people."
        hint: "Click a worker with the left button."
      - instruction: "Right-click a red berry bush, south-west of the hall, to send the worker there."
        expect: send
        confirm: "Wood, stone and berries can all be gathered by hand."
        hint: "Select a worker, then right-click a bush."
      - instruction: "Choose the woodcutter under Build, and click open ground near the trees."
        expect: build
        confirm: "Free workers will carry wood to the site and build it. Two will stay on to work there."
        hint: "Click Woodcutter in the build menu, then click the map."
      - instruction: "Now place a house in the same way."
        expect: build
        confirm: "Each house makes room for four more people."
        hint: "Click House in the build menu, then click the map."
      - instruction: "Click the hall, and train a worker."
        expect: train
        confirm: "Keep a few more workers than you have jobs. The spare ones do the carrying and building."
        hint: "The hall has the blue roof. Its panel has a button for a worker."
      - instruction: "Click the storehouse by the beach, and have it repaired."
        expect: repair
        confirm: "Someone will be along with a ladder."
        hint: "The storehouse has the thatched roof. Its panel has a button to repair it. If you have seen to that already, skip the rest."
    closingTips: "That is the whole trade. Your quests say what Harrow needs next. You can pause to think, and give orders while you do, or speed the game up while the walls rise."

- id: market_day
  title: "Market Day"
  description: "Set up a market and a library on the Crown’s road, against the calendar."
  welcome: "The Crown’s road crosses the top of the valley without slowing down. You have brought eight workers, and the old toll hall has most of a roof.\n\nAcross the heath there is smoke from Aldith’s chimneys. Master Quill sets up a stool where he can see you both, and turns over a glass. It runs for twenty minutes, and by then he wants to see a market, a library, Coinage and eighty in gold."
  seed: 4
  map:
    generate:
      width: 72
      height: 64
      ground: grass
      terrain:
        - { terrain: meadow, share: 30 }
        - { terrain: water, share: 4 }
        - { terrain: crag, share: 3 }
      deposits: &deposits
        - { deposit: tree, share: 12, nearStart: 45 }
        - { deposit: rock, share: 1, nearStart: 8 }
        - { deposit: berries, share: 0.6, nearStart: 6 }
        - { deposit: iron_ore, share: 0.4, nearStart: 4 }
        - { deposit: gold_ore, share: 0.2, nearStart: 2 }
  seats:
    - team: 1
      strategy: merchant
      stock: { wood: 100, stone: 50, food: 60 }
      buildings: [hall, house, farm]
      units: { worker: 8, scout: 1 }
    - team: 1
      name: "Aldith of the Ridge"
      strategy: easy
      stock: { wood: 120, stone: 300, food: 80, gold: 80 }
      buildings: [hall, storehouse, house, farm, market]
      units: { worker: 6 }
  onStart:
    - if:
        when: { flag: pact }
        then:
          - say: "Three of Aldith’s masons are waiting for you, sitting on a load of her stone."
          - addUnits: { type: worker, amount: 3 }
          - addStock: { resource: stone, amount: 30 }
    - if:
        when: { flag: feud }
        then:
          - say: "Master Quill has left a purse on the table, and is looking at a cloud."
          - addStock: { resource: gold, amount: 60 }
  winWhen: { flag: assessed }
  loseWhen: { seconds: 1200 }
  onWin:
    - setFlag: assessed
    - setFlag: michaelmas
    - addXp: 120
    - say: "Master Quill buys a pie, is overcharged, and declares that this is a town."
  onLose:
    - setFlag: michaelmas
    - say: "Master Quill looks at what you have to show, and then, for rather longer, at the Ridge. The charter goes to Aldith."

- id: reckoning
  title: "The Reckoning"
  description: "Hold the river against Captain Crake, then cross it and pull down his hall."
  welcome: "The bell is still humming when the scout comes in. Crake has put up a hall beyond the river, with a tower in front of it and a table for counting on. He is in no hurry. He has brought his own workers, and means to be here until it is paid, or his hall is pulled down.\n\nThere is one ford, {name}, and your people have begun to stand near things that they could pick up."
  map: settlement/maps/reckoning.tmx
  seats:
    - strategy: hard
      stock: { wood: 120, stone: 80, food: 120, iron: 30, gold: 20 }
      units: { worker: 12, scout: 1, spearman: 2, archer: 2 }
    - name: "Captain Crake"
      strategy: creditor
      stock: { wood: 80, stone: 20, food: 60, iron: 20 }
      units: { worker: 6, scout: 1, spearman: 4, archer: 3 }
  onStart:
    - if:
        when: { flag: ridge_rides }
        then:
          - say: "Four riders come down from the Ridge, with Aldith’s compliments and a list of what the horses eat."
          - addUnits: { type: rider, amount: 4 }
    - if:
        when: { flag: armed }
        then:
          - say: "The spearheads from under the hearth have been given new shafts, and three people to stand behind them."
          - addUnits: { type: spearman, amount: 3 }
    - if:
        when: { flag: roused }
        then:
          - say: "Three poachers, who heard your speech from behind a hedge, report with their own bows."
          - addUnits: { type: archer, amount: 3 }
    - if:
        when: { questIs: { quest: watch, state: done } }
        then:
          - say: "The knight who stayed for the parade has been hoping for something like this."
          - addUnits: rider
  onWin:
    - addXp: 150
    - say: "The hall comes down on the counting table. Captain Crake is last seen going east on a baggage mule, and the ledger is last seen going south, in the river."
  onLose:
    - say: "The hall is down. Somebody has had the sense to drag the bell clear, and everybody else has had the sense to run."
    - movePlayer: beach

- id: skirmish
  title: "Skirmish"
  skirmish: true
  description: "Rivals on equal terms, in a valley that is new each time."
  welcome: &rivals "You are not the only party to have come over the pass this spring and told the Crown that the valley is empty. Every one of them has a hall like yours, {name}, and six workers like yours, and at least one of them does not mean to share."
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
      deposits: *deposits
  seats: &seats
    - &seat
      stock: { wood: 80, stone: 20, food: 50 }
      buildings: hall
      units: { worker: 6, scout: 1 }
    - <<: *seat
      name: "Aldith of the Ridge"
  spareNames: &neighbours
    - "Osric of the Fen"
    - "Widow Thrale"
    - "Brother Anselm"
    - "Hild of the Weir"
    - "Old Tolliver"
    - "Wystan the Drover"
  onStart: &contest [startQuest: last_hall, startQuest: county_town]
  onWin: &last_hall
    - setFlag: last_hall
    - say: "Your bell rings in the valley tonight, and nobody rings back. By morning there are people at the edge of the fields with their bundles, asking whether you need a thatcher."
  onLose: &out_of_the_valley
    say: "Your hall is gone. The neighbours send a cart for your things, which is kind, and a small one, which is accurate."

- id: four_fords
  title: "Four Fords"
  skirmish: true
  description: "Up to four rivals, a river between each two, and the gold on an island in the middle."
  welcome: *rivals
  map: settlement/maps/four-fords.tmx
  seats: *seats
  spareNames: *neighbours
  onStart: *contest
  onWin: *last_hall
  onLose: *out_of_the_valley
