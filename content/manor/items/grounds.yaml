- id: house
  name: "house"
  aliases: [manor, gables, tower]
  location: [forecourt, gates, lawn, weir]
  scenery: true
  description:
    - when: { flag: power_on }
      text: "Lit from end to end, like a liner. It has about the same prospects as some."
    - text: "Tudor, Gothic and Scotch Baronial, all in the one year. The tower has a glass top, and something in it like a big drum."

- id: sky
  name: "sky"
  aliases: [moon, stars, clouds, valley]
  location:
    - forecourt
    - gates
    - lawn
    - churchyard
    - weir
    - kitchen_garden
    - orchard
    - roof
  scenery: true
  description: "A full moon stands over the valley. By spring it will have somewhere to be reflected."

# Forecourt
- id: gravel
  name: "gravel"
  article: ""
  location: forecourt
  scenery: true
  description: "Raked this afternoon, and since walked over by something with webbed feet."

- id: fountain
  name: "dry fountain"
  aliases: [stone boy, statue, urn]
  location: forecourt
  scenery: true
  description: "The boy has been tipping an empty urn for years. He is going to think he did it."

- id: grounds
  name: "grounds"
  aliases: [gates, lawn, river]
  plural: true
  location: forecourt
  scenery: true
  description: "Forty acres, valued by the Corporation as lake bed. The gates are west, the lawn northwest and the river south."

- id: post
  name: "white post"
  location: forecourt
  scenery: true
  description: &post "A Corporation marker: DEPTH HERE WHEN FULL, 90 FT. NO BATHING."
  text: *post

# Lodge Gates
- id: pillars
  name: "pillars"
  aliases: [pillar, gates, gate, road]
  plural: true
  location: gates
  scenery: true
  description: "Each has a stone ball on top. The road between them goes down to the dam, and after tonight stays there."

- id: car
  name: "motor car"
  aliases: [morris, running board, telephone]
  location: gates
  scenery: true
  description: "A Morris Ten, with the city’s arms on the door and a field telephone on the seat. It holds four, or six who know each other."
  reactions:
    verb: [enter, open, use]
    say: "“When we’ve finished,” says Miss Garth. You had better talk to her."

- id: flask
  name: "flask"
  aliases: [tea]
  location: gates
  scenery: true
  description: "Tea, made with Scarsby water. She drinks it to keep her purpose clear."

- id: dam
  name: "dam"
  aliases: [floodlights]
  location: gates
  scenery: true
  description: "Nine years, and half a million tons. You have only ever seen it as a column of figures, and are annoyed to find it beautiful."

# Croquet Lawn
- id: grass
  name: "grass"
  article: ""
  location: lawn
  scenery: true
  description: "In stripes."

- id: hoops
  name: "hoops"
  aliases: [hoop, croquet]
  plural: true
  location: lawn
  scenery: true
  description: "Set very narrow, by someone who liked to win."
  reactions: { verb: play, say: "The goose has the mallets somewhere." }

- id: cedar
  name: "cedar"
  aliases: [tree]
  location: lawn
  scenery: true
  description: "Ninety-four feet tall. It will make a small, surprising island."
  reactions: { verb: climb, say: "Not in the trousers you go to work in." }

- id: spark
  name: "spark"
  aliases: [hill, farmhouse, farm, signal]
  location: [lawn, roof, tower, ida_room]
  scenery: true
  description:
    - when: { flag: reply_read }
      text: "It has stopped winking, and burns steadily. She has left it on for him."
    - when: { flag: signal_read }
      text: "YOUR MOVE, it says, and waits, and says it again."
    - text: "A light at a farmhouse, well above the waterline. It goes long and short, the same few letters over and over. You did shorthand instead of Morse."
  reactions:
    - verb: read
      when: { not: { flag: signal_read } }
      say: "It is Morse. You need someone with the badge, and a good view."

# Churchyard
- id: yew
  name: "yew"
  aliases: [tree, branch]
  location: churchyard
  scenery: true
  description: "A thousand years old. It is down on the schedule as “scrub”."

- id: church
  name: "church"
  location: churchyard
  scenery: true
  description: "A church-shaped patch of pale grass. The rest is in a goods yard, and two of the crates have the same number."

- id: lychgate
  name: "lychgate"
  aliases: [gate]
  location: churchyard
  scenery: true
  description: "It has bell-shaped scrapes on both sides. It occurred to nobody to go round."

- id: graves
  name: "tidy holes"
  aliases: [hole, graves, grave, rows]
  plural: true
  location: churchyard
  scenery: true
  description: "Two hundred and six. The occupants are now in Scarsby, in alphabetical order, beside people they never spoke to."
  reactions:
    - { verb: enter, say: "It has been certified vacant. Leave it so." }
    - { verb: search, say: "The Corporation was thorough." }

- id: bell
  name: "bell"
  aliases: [rope]
  location: churchyard
  scenery: true
  description: "The tenor, with a yard of rope still on it. Round the lip it says I CALL THE QUICK."
  text: "I CALL THE QUICK."
  reactions:
    - verb: [ring, pull, use, push, knock]
      say: "The note goes out over the fields. It comes back from the hill, then from the quarry, then very small from the head of the dale. Water will not do that. You listen until there is certainly no more."
      do: { setFlag: rang_bell }

# Weir
- id: river
  name: "river"
  aliases: [weir, water]
  location: weir
  scenery: true
  description: "The Sallow: brown, quick and soft enough for tea. Scarsby has been thinking about it since 1890."
  reactions:
    verb: [drink, taste]
    say: "It is very good. You can see the Corporation’s point."

- id: millrace
  name: "millrace"
  aliases: [race, channel, cellars]
  location: weir
  scenery: true
  description:
    - when: { flag: sluice_open }
      text: "Running hard, with eleven years of leaves going on ahead."
    - text: "A stone channel full of leaves. It would carry water to a turbine, if the sluice let any in."

- id: sluice
  name: "sluice"
  aliases: [spindle, gate]
  location: weir
  scenery: true
  description:
    - when: { flag: sluice_open }
      text: "Wound right up, with the crank rusted on for good."
    - text: "An oak gate, raised by a square spindle. The crank is missing. Someone has scratched on the frame: *Borrowed for dungeon.*"
  reactions:
    - verb: [open, close, turn, use, pull]
      when: { flag: sluice_open }
      say: "It is up, and the river is not going to let you change your mind."
    - verb: [use, open, turn]
      with: crank
      say: &sluice_opens "The crank fits. Twenty turns, and the gate comes up streaming. The river noses into the millrace and sets off for the house, at about walking pace."
      do: &open_sluice [{ removeItem: crank }, { setFlag: sluice_open }]
    - verb: [open, turn, use]
      when: { hasItem: crank }
      say: *sluice_opens
      do: *open_sluice
    - verb: [open, turn, use, pull]
      say: "You cannot turn the spindle with your fingers. It needs its crank, which a scratch on the frame says was *borrowed for dungeon.*"

- id: gauge_board
  name: "gauge board"
  location: weir
  scenery: true
  description: "Marked in feet."
  reactions:
    - verb: [read, examine]
      say: "The river stands at two feet one inch. For a valley this size, it is not much of a river."
      do: { setFlag: read_weir }

- id: willows
  name: "willows"
  aliases: [willow, trees]
  plural: true
  location: weir
  scenery: true
  description: "They are the only residents who are looking forward to it."

# Kitchen Garden
- id: garden_walls
  name: "brick walls"
  aliases: [wall]
  plural: true
  location: kitchen_garden
  scenery: true
  description: "Still giving back the afternoon."

- id: cabbages
  name: "spring cabbages"
  aliases: [cabbage, rows]
  plural: true
  location: kitchen_garden
  scenery: true
  description: "They will be ready in April. It is the nearest Mrs Pell has come to writing to the newspapers."

- id: scarecrow
  name: "scarecrow"
  aliases: [bowler]
  location: kitchen_garden
  scenery: true
  description: "It is wearing a Corporation bowler, with LOAME inked in the band. For a moment you feared the worst."
  reactions: { verb: talk, say: "It has the departmental manner exactly." }

- id: rain_gauge
  name: "rain gauge"
  aliases: [copper, funnel]
  location: kitchen_garden
  scenery: true
  description: "A copper funnel."
  reactions:
    - verb: [read, examine]
      say: "Five inches this month, and a slug. You note the five inches."
      do: { setFlag: read_rain }

# Orchard
- id: stumps
  name: "stumps"
  aliases: [stump, tree, trees, orchard]
  plural: true
  location: orchard
  scenery: true
  description: "Sawn level and numbered. You remember ordering the paint."

- id: apples
  name: "apples"
  aliases: [apple]
  plural: true
  location: orchard
  scenery: true
  description: "Sallow Pippins. There were only ever these trees."
  reactions:
    verb: [eat, take, taste]
    say: "You eat one where you stand. Sharp, then nutty. You put the pips in your waistcoat."
    do: { setFlag: ate_apple }

- id: white_hive
  name: "white hive"
  aliases: [beehive, beehives, hives, bees]
  tags: hive
  location: orchard
  scenery: true
  description: "The senior hive. Bees must be told of any great change in a house, or they take offence and die. One knocks first."
  reactions:
    - &not_your_place
      verb: [knock, talk, tell, use]
      when: { questIs: { quest: bees, state: open } }
      say: "The hum sharpens. It is not your place to tell them anything, unless the family has asked you to."
    - &unveiled
      verb: [knock, talk, tell, use]
      when:
        - questIs: { quest: bees, state: active }
        - not: { itemIs: { item: veil, state: worn } }
      say: "You bend to the entrance, and a sentry comes out to look at your eyelid. You will need to be wearing something over your face."
    - id: tell_white
      verb: [knock, talk, tell, use]
      once: true
      say: "You knock three times and explain about the reservoir, with reference to the Act. The hum stops dead. Then it resumes, like a meeting."
      do: { emit: hive_told }
    - &told {
        verb: [knock, talk, tell, use],
        say: "They heard you the first time.",
      }
    - &keep_shut
      verb: [open, search]
      say: "Forty thousand occupants, all armed. You take their word for it."

- id: blue_hive
  name: "blue hive"
  aliases: [beehive, beehives, hives, bees]
  tags: hive
  location: orchard
  scenery: true
  description: "Painted with what was left over from the punt. One knocks, and then one breaks the news."
  reactions:
    - *not_your_place
    - *unveiled
    - id: tell_blue
      verb: [knock, talk, tell, use]
      once: true
      say: "You knock, and say that the house is to go under water and that nobody is to blame. A bee walks out, looks at you through the veil, and walks in again."
      do: { emit: hive_told }
    - *told
    - *keep_shut

- id: straw_hive
  name: "straw hive"
  aliases: [skep, beehive, beehives, hives, bees]
  tags: hive
  location: orchard
  scenery: true
  description: "An old-fashioned skep, warm to the hand. It is waiting for somebody to knock."
  reactions:
    - *not_your_place
    - *unveiled
    - id: tell_straw
      verb: [knock, talk, tell, use]
      once: true
      say: "You knock. You had a form of words ready, but what you say is, “I’m sorry. It was a good orchard.” The hum drops to something like a purr."
      do: { emit: hive_told }
    - *told
    - *keep_shut
