# Wine Cellar
- id: bins
  name: "bins"
  aliases: [bin, vault]
  plural: true
  location: wine_cellar
  scenery: true
  description: "Each is chalked with the date it was finished. The writing is at its worst in the week of the public inquiry."

- id: bottle
  name: "bottle"
  aliases: [champagne, wine]
  location: wine_cellar
  scenery: true
  description: &bottle "Champagne, with a luggage label: *For when I win.*"
  text: *bottle
  reactions:
    verb: [take, open, drink]
    say: "It is spoken for, however unlikely the occasion."

- id: lapping
  name: "sound of lapping"
  location: wine_cellar
  scenery: true
  description: "Deep water, to the west, licking its lips."

- id: cable
  name: "thick cable"
  aliases: [wire]
  location: wine_cellar
  scenery: true
  description: "It comes from the engine room, to the east, and every cleat is dead level."

# Engine Room
- id: generator
  name: "generator"
  aliases: [dynamo, socket, engine]
  location: engine_room
  scenery: true
  description:
    - when: { flag: power_on }
      text: "Running as sweetly as if it had been stopped yesterday."
    - when: { flag: fuse_fitted }
      text: "The fuse is in. All it lacks is water, from the sluice at the weir."
    - text: "Green, with gold lining. It has stood idle for eleven years and been oiled every week of them. The socket would take a porcelain fuse about the size of a chessman."
  reactions:
    - verb: use
      with: fuse
      say:
        - when: { flag: race_full }
          text: "The fuse goes home with a click and a fat blue spark."
        - when: { flag: sluice_open }
          text: "The fuse goes home with a click. Far up the pipe, something is gargling."
        - text: "The fuse goes home with a click. Now it wants water: the pipe from the weir is still dry."
      do: [{ removeItem: fuse }, { setFlag: fuse_fitted }]
    - verb: use
      with: crank
      say: "It is not that sort of engine. The crank says WEIR on it."
    - verb: use
      with: rook
      say: "The substitution only works the other way round."
    - verb: [use, switchOn, switchOff]
      when: { flag: power_on }
      say: "It is doing very well without you."
    - verb: [use, switchOn]
      say: "It will start by itself, given a fuse in the socket and water in the pipe."

- id: plate
  name: "brass plate"
  aliases: [plaque]
  location: engine_room
  scenery: true
  description: "Polished nearly flat."
  reactions:
    - verb: [read, examine]
      say: "*Built by Edwin Thrale. Switched on by Miss Ida Marsh, 1899, who said it would never work.* Underneath, smaller: *Married 1900.*"
      do: { setFlag: knows_year }

- id: turbine
  name: "turbine"
  aliases: [pipe, water]
  location: engine_room
  scenery: true
  description:
    - when: { flag: race_full }
      text: "A blur, with a river going through it."
    - text: "An iron snail, waiting on the pipe. The water is let in at the weir, south of the forecourt."

- id: engine_tiles
  name: "white tiles"
  aliases: [tile]
  plural: true
  location: engine_room
  scenery: true
  description: "Much better than the ones in the bathroom."

# Cistern
- id: quay
  name: "brick quay"
  aliases: [bricks]
  location: cistern
  scenery: true
  description: "The first Thrale meant to have smugglers."

- id: black_water
  name: "black water"
  aliases: [current, stream]
  article: ""
  location: [cistern, culvert, swallow]
  scenery: true
  description: "Cold, clear and going south with an air of having an appointment."
  reactions: [{ verb: [drink, taste], say: "It makes your teeth ring." }]

- id: depth_scale
  name: "depth scale"
  aliases: [gauge]
  location: cistern
  scenery: true
  description: "Painted on the wall."
  reactions:
    - verb: [read, examine]
      say: "Nine feet exactly. There is one tidemark, as thin as a pencil line: wet year or dry, it has never been anything else."
      do: { setFlag: read_cistern }

- id: leaks
  name: "leaks"
  aliases: [leak, roof, ropes, tunnel]
  plural: true
  location: [cistern, culvert]
  scenery: true
  description: "The tunnel runs under the river, and a good deal of the river knows it."

- id: grille
  name: "iron grille"
  aliases: [gate, grill, bars]
  scenery: true
  openable: true
  locked: true
  key: key
  description: "It bars the tunnel down to the waterline. The lock is brass, like all the locks in the house."

- id: punt
  name: "punt"
  aliases: [boat, bow]
  location: cistern
  fixed: true
  container: true
  vehicle: true
  listing: "A blue punt lies at the quay."
  description: "Blue, flat and very nearly dry. The name on the side is *Perseverance II.* You do not ask."

- id: glass_case
  name: "glass case"
  location: punt
  fixed: true
  container: true
  openable: true
  open: true
  transparent: true
  capacity: 1
  description: "Screwed to the bow of the punt. Closed, it would keep a lamp dry under a waterfall."

# Culvert
- id: limestone
  name: "limestone"
  aliases: [bricks, rock]
  article: ""
  location: culvert
  scenery: true
  description: "As full of holes as a crumpet. The Corporation’s geologist described it as “sound”, from a train."

- id: shrimps
  name: "white shrimps"
  aliases: [shrimp]
  plural: true
  location: culvert
  scenery: true
  description: "You decide that they are not occupants within the meaning of the Act."

# The Swallow
- id: whirlpool
  name: "whirlpool"
  aliases: [hole, swallow]
  location: swallow
  scenery: true
  description: "Ten feet across and as smooth as a gramophone record. It could drink a reservoir, given a reservoir."
  reactions:
    - verb: enter
      say: "You would come out somewhere, but not in a condition to report."

- id: stalactites
  name: "stalactites"
  aliases: [stalactite, cavern]
  plural: true
  location: swallow
  scenery: true
  description: "Thousands. It is the only real antiquity that the Thrales ever owned, and they built a dungeon."

- id: bung
  name: "oak bung"
  aliases: [stump, plug]
  location: swallow
  scenery: true
  description: "The first Thrale wanted an ornamental lake, and tried to cork the valley. It seems to have lasted about a week."
  reactions:
    verb: [pull, push, take]
    say: "A piece comes away like wet cake."

- id: ledge
  name: "ledge"
  location: swallow
  scenery: true
  description: "A few inches wide, and all that is keeping you out of the whirlpool. You feel warmly towards it."

- id: dye
  name: "tin of dye"
  aliases: [fluorescein, powder]
  description: "Fluorescein, one pound. The label says that it will turn forty million gallons bright green, and not to open it in the house."
  text: "*Tip into the water at the point of disappearance. Stand back. Apologise.*"
  reactions:
    - verb: use
      with: [whirlpool, black_water]
      when: { inRoom: swallow }
      say: &dye_goes "You tip in the whole pound. For a moment nothing; then the whirlpool lights up like a chemist’s window, and screws itself down into the rock. Wherever that comes out, somebody is going to notice."
      do: &pour_dye [{ removeItem: dye }, { setFlag: dye_poured }]
    - verb: [use, open, pour, empty]
      when: { inRoom: swallow }
      say: *dye_goes
      do: *pour_dye
    - verb: use
      with: [black_water, river]
      say: "Mr Loame was particular: at the very place where it goes down, or it proves nothing."
    - verb: [use, open, pour, empty]
      say: "Not until you have found the place where the water goes down. There is only the one tin."
