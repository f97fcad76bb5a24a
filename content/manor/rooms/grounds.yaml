- id: forecourt
  name: "Forecourt"
  aliases: [drive]
  description: "Raked gravel, and a dry fountain with a stone boy in it. Behind you the house goes up in gables to a tower. A white post has been driven in beside the doorstep. The gates are west, the lawn is northwest, and you can hear the river to the south."
  exits:
    east: hall
    west: gates
    northwest: lawn
    south: weir

- id: gates
  name: "Lodge Gates"
  picture: pictures/valley.svg
  description: "The gates have gone for scrap and left their two pillars to it. The Corporation’s motor car waits in the road. Down the valley the dam stands under its floodlights, very white, like a plate in a rack."
  exits:
    east: forecourt
    west:
      blocked: "It is eleven miles to Scarsby. When you are ready to leave, talk to Miss Garth."

- id: lawn
  name: "Croquet Lawn"
  description: "The grass has been mown, with a day to live. Hoops are set out under a cedar. From here you can see the whole black side of the hill across the valley, and near the top of it a spark, winking."
  exits:
    southeast: forecourt
    north: churchyard

- id: churchyard
  name: "Churchyard"
  aliases: [graveyard]
  description: "The Corporation moved the church in June and the dead in July. It left the yew, the lychgate, and rows of tidy holes. It also left the bell, which would not go through the lychgate and hangs from a branch."
  exits:
    south: lawn

- id: weir
  name: "Weir"
  aliases: [river]
  description:
    - when: { flag: sluice_open }
      text: "The river slides over the weir, less what you have borrowed. The sluice stands open on its spindle, and the millrace runs full towards the cellars of the house. A gauge board leans among the willows."
    - text: "The river slides over the weir with no idea what is waiting for it. A dry millrace leads off towards the cellars of the house, shut by a sluice with a bare square spindle on top. A gauge board leans among the willows."
  exits:
    north: forecourt
  reactions:
    - { verb: listen, say: "One long hush, like a library." }

- id: kitchen_garden
  name: "Kitchen Garden"
  description: "Inside the brick walls, someone has just put in two rows of spring cabbages. A scarecrow watches over them and over a copper rain gauge. The orchard is east."
  exits:
    south: kitchen
    east: orchard

- id: orchard
  name: "Orchard"
  description: "The Corporation has felled every tree that might foul a pipe, so the orchard is stumps, with this year’s apples lying round them. Three beehives remain: a white, a blue and a straw."
  exits:
    west: kitchen_garden
  reactions:
    - { verb: listen, say: "The hives are humming, a little under the note." }
    - { verb: smell, say: "Sawdust and cider." }
