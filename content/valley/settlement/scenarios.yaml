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
  onLose: { end: back_to_the_boat }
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

- id: skirmish
  title: "Skirmish"
  skirmish: true
  description: "You and a rival, on equal terms, in a valley that is new each time."
  welcome: "Two parties came over the pass this spring, and each has told the Crown that the valley is empty. The other is led by Aldith of the Ridge. She has a hall like yours, {name}, and six workers like yours, and she is already up."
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
  onStart: { startQuest: county_town }
  onWin: { end: last_hall }
  onLose: { end: out_of_the_valley }
