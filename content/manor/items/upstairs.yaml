# Landing
- id: carpet
  name: "carpet"
  aliases: [path]
  location: landing
  scenery: true
  description: "In front of the white door there is a yard of it as bright as the day it was laid."

- id: pike
  name: "stuffed pike"
  aliases: [fish]
  location: landing
  scenery: true
  description: "Thirty pounds. It has the look of one who will shortly be getting the house."

- id: white_door
  name: "white door"
  scenery: true
  openable: true
  locked: true
  key: key
  description: "A china plate says *Ida*. The lock is brass, like all the locks in the house."

# Bathroom
- id: figures
  name: "figures"
  aliases: [tiles, sums, pencil, arithmetic]
  plural: true
  location: bathroom
  scenery: true
  description: &figures "Rainfall times acreage, less evaporation, less sheep. It is the same sum some nine hundred times, and it always comes out a third short."
  text: *figures

- id: bath
  name: "bath"
  aliases: [tub, pillow, drawing board]
  location: bathroom
  scenery: true
  description: "Dry, and fitted up as an office. The soap dish is the in-tray."
  reactions: { verb: enter, say: "“I’m afraid I’m in it,” says Mr Loame." }

- id: slide_rule
  name: "slide rule"
  location: bathroom
  scenery: true
  description: "Worn blank in the middle, where he keeps getting the answer."

- id: basin
  name: "basin"
  aliases: [sink, tap, taps, plughole]
  location: bathroom
  scenery: true
  description: "Mr Loame fills it sometimes and pulls out the plug, and watches, and goes pale."

- id: cabinet
  name: "medicine cabinet"
  aliases: [cupboard]
  location: bathroom
  scenery: true
  container: true
  openable: true
  description: "White, with a red cross. Nothing in it has been legal since 1920."

# Mrs Thrale’s Room
- id: wallpaper
  name: "wallpaper"
  aliases: [damp, paper]
  article: ""
  location: ida_room
  scenery: true
  description: "Roses, coming away in sheets. Nobody with a chest should have slept here a week. She did nineteen years."

- id: bed
  name: "bed"
  location: ida_room
  scenery: true
  description: "Stripped, and the blankets folded square. She did not leave in a temper."
  reactions:
    verb: search
    say: "Under it are two clean ovals in the dust, where a pair of man’s slippers used to be."

- id: wardrobe
  name: "wardrobe"
  location: ida_room
  scenery: true
  description: "The room must have been built round it. Something pale has slipped into the gap behind."
  reactions:
    - { verb: [push, pull], say: "It would take four men and a tide." }
    - verb: [open, search, enter]
      say: "Coat hangers, and a solid back. What you want is in the gap behind it."

- id: mantelshelf
  name: "mantelshelf"
  aliases: [mantel, mantelpiece, shelf]
  location: ida_room
  scenery: true
  description: "Just where one would prop a note. It slopes a little, towards the wardrobe."

- id: ida_window
  name: "window"
  location: ida_room
  scenery: true
  description: "It fits badly. One good gust would clear that mantelshelf."

- id: gap
  name: "narrow gap"
  aliases: [envelope]
  location: ida_room
  scenery: true
  description:
    - when: { flag: letter_found }
      text: "Nothing there now but the track of a small arm."
    - { text: "Three inches wide. A long way in, there is an envelope." }
  reactions:
    - verb: [search, take, use]
      when: { flag: letter_found }
      say: "Only fluff."
    - verb: [search, take, use]
      when: { flag: dot_follows }
      say: "You stick at the elbow. Dot is rolling up her sleeve in a marked manner, and waiting to be asked."
    - verb: [search, take, use]
      say: "There is an envelope in there, but you stick at the elbow. It needs an arm about ten years old."

- id: letter
  name: "letter"
  aliases: [note]
  description: "Addressed to *Edwin*, and eighteen years late."
  reactions:
    - verb: [read, examine, open]
      say: "The gum perished long ago.\n\n*Edwin. I am going up to High Intake, because this house is killing me and you will keep explaining why it isn’t. I shan’t ask you to come. You have never in your life done a thing because you were asked. But I will play you by lamp, and when you have lost you are to come up and say so, and stop. I have taken your other slippers. Ida.*"

# Long Gallery
- id: ancestors
  name: "ancestors"
  aliases: [ancestor, paintings, pictures]
  plural: true
  location: gallery
  scenery: true
  description: "A Crusader, a Cavalier, an Admiral and so on. The same man sat for all of them, including the Abbess."

- id: portrait
  name: "portrait"
  aliases: [woman, ida, motoring coat]
  location: gallery
  scenery: true
  description: "*Mrs Edwin Thrale, 1906.* She has a motoring veil thrown back over her hat, and a smoker for bees in her hand. She looks as if she has seen your next three moves and is being nice about it."

- id: buckets
  name: "buckets"
  aliases: [bucket]
  plural: true
  location: gallery
  scenery: true
  description: "Emptied twice a day. It is a matter of principle that the house should be dry when it is flooded."

# Linen Room
- id: linen
  name: "sheets"
  aliases: [linen, sheet, shelves]
  plural: true
  location: linen_room
  scenery: true
  description: "Sides to middle, and as soft as bread. They ask to be smelt."
  reactions: &linen_smell
    verb: smell
    say: "Warm cotton, lavender, a little soot. You stay until you have it by heart."
    do: { setFlag: smelt_linen }

- id: lavender
  name: "bags of lavender"
  aliases: [bag]
  plural: true
  location: linen_room
  scenery: true
  description: "Muslin, each with a year on it in marking ink."
  reactions: *linen_smell

- id: flue
  name: "flue"
  aliases: [chimney]
  location: linen_room
  scenery: true
  description: "Warm as a horse."

# Attic
- id: rafters
  name: "rafters"
  aliases: [rafter]
  plural: true
  location: attic
  scenery: true
  description: "The swallows left in September, meaning to come back."

- id: trunk
  name: "cabin trunk"
  location: attic
  scenery: true
  container: true
  openable: true
  description: "Marked I. T., and NOT WANTED ON VOYAGE."

- id: veil
  name: "motoring veil"
  aliases: [net]
  location: trunk
  wearable: true
  description: "Two yards of grey net, to tie under the chin. There is a dead bee in the hem."
  reactions:
    verb: wear
    after: true
    quiet: true
    say: "You tie it under your chin. The world goes soft and grey, and it rather suits you."

- id: horse
  name: "rocking horse"
  location: attic
  scenery: true
  description: "Dappled, with the shop’s ticket still on its bridle."
  reactions:
    verb: [enter, push]
    say: "It goes well, for a horse that has waited thirty-six years."

- id: dummy
  name: "dressmaker’s dummy"
  location: attic
  scenery: true
  description: "It has been taken in three times."

- id: placard
  name: "placard"
  aliases: [sign]
  location: attic
  scenery: true
  description: &placard "*H.Q. KEEP OUT. Knock and say password. (Auntie, it is Tuesday’s pudding. It is on your slate.)*"
  text: *placard

- id: green_door
  name: "green door"
  aliases: [handle, bolt]
  location: attic
  scenery: true
  description:
    - when: { flag: password_given }
      text: "Unbolted, for those who have been vetted."
    - text: "Four feet high and bolted from within. There is an eye at the keyhole."
  reactions:
    - verb: [knock, open, use, talk]
      when: { flag: password_given }
      say: "It is open to you. The nursery is west."
    - verb: [say, type]
      words: [tapioca]
      when: { not: { flag: password_given } }
      say: "There is a retching noise, which is the countersign, and the bolt slides back."
      do: { setFlag: password_given }
    - verb: [knock, open, use, talk]
      when: { flag: knows_pudding }
      say: "“Password,” says the door.\n\nYou think back to the slate in the pantry. “Tapioca.”\n\nThere is a retching noise, which is the countersign, and the bolt slides back."
      do: { setFlag: password_given }
    - verb: say
      words: [baked apple, jam roll, flood]
      say: "“Wrong *day*,” says the door."
    - verb: say
      words: [password, please, open sesame, pudding, semolina, rice, custard]
      say: "“That isn’t even a pudding we’ve had,” says the door."
    - verb: [knock, open, use, talk, unlock]
      say: "“Password,” says the door. “And it’s no good reading the placard, that’s private.”"

# Nursery
- id: ducks
  name: "ducks"
  aliases: [duck, wallpaper]
  plural: true
  location: nursery
  scenery: true
  description: "Several have been given ranks."

- id: tent
  name: "blanket tent"
  location: nursery
  scenery: true
  description: "Provisioned with jam."
  reactions: { verb: enter, say: "“Officers only,” says Dot." }

- id: chart
  name: "Morse chart"
  aliases: [code]
  location: nursery
  scenery: true
  description: &chart "From the *Girl’s Own Paper*. You get as far as E, which is a dot, and feel that you have met her."
  text: *chart

- id: telescope
  name: "telescope"
  location: nursery
  scenery: true
  description: "Cardboard. It makes things slightly further away."
  reactions: { verb: use, say: "You see a circle of ducks." }

# Roof
- id: chimneys
  name: "chimneys"
  aliases: [chimney, lead walkway]
  plural: true
  location: roof
  scenery: true
  description: "Fourteen, of which two are smoking. You could have done the whole inspection from the road."

- id: nest
  name: "jackdaw’s nest"
  aliases: [gutter]
  location: roof
  scenery: true
  description: "Built of sticks and Corporation marker pegs. It explains a bend in the new road."
  reactions:
    verb: search
    say: "No spoons. For once the jackdaw is innocent."

- id: tower_door
  name: "studded door"
  aliases: [tower]
  scenery: true
  openable: true
  locked: true
  key: key
  description: "The studs are painted on, but the brass lock is real."

# Tower
- id: stool
  name: "stool"
  location: tower
  scenery: true
  supporter: true
  enterable: true
  description: "A piano stool, wound up as far as it goes."

- id: panes
  name: "glass"
  aliases: [panes, windows]
  article: ""
  location: tower
  scenery: true
  description: "Every pane is filthy but the one that faces the hill."

- id: logbook
  name: "logbook"
  aliases: [book, log, nail]
  location: tower
  scenery: true
  description: &logbook "It begins in November 1919. *Light on hill. Spells P-K4. Can only be Ida. No word of explanation. Replied P-K4.* They manage about six moves a year, with remarks on the weather. It ends in 1926: *Her Q-R6. Ah.*"
  text: *logbook

- id: searchlight
  name: "naval searchlight"
  aliases: [shutter, lever, beacon]
  location: tower
  scenery: true
  description: "War surplus, with a shutter for signalling. It could be read in Norway. He bought it to play chess with a woman who uses a bicycle lamp."
  reactions:
    - verb: [use, switchOn, pull]
      when: { flag: reply_read }
      say: "Everything has been said that can be said at three miles."
    - verb: [use, switchOn, pull]
      when: [{ flag: resigned }, { flag: dot_follows }]
      say: "You take hold of the lever, and are moved aside."
      do: { setFlag: sending }
    - verb: use
      with: king
      when: { flag: dot_follows }
      say: "You hold up the king. Dot nods, and takes the lever."
      do: { setFlag: sending }
    - verb: [use, switchOn, pull]
      say: "After eleven years, the next thing that this says had better come from him."

# What people hand over
- id: key
  name: "brass key"
  location: old_man
  description: "Five inches long and warm from his waistcoat. It fits every lock in the house: he could never see the sense in having two."

- id: king
  name: "black king"
  description: "It weighs more than you expected. There is a clean ring on its head where a finger has rested, and not pushed."

- id: message
  name: "message"
  aliases: [reply, answer]
  description: &message "In Dot’s capitals: ABOUT TIME. SLIPPERS BY FIRE. BRING THE BOARD."
  text: *message

- id: souffle
  name: "cheese soufflé"
  aliases: [dish, supper, dinner]
  description: "It stands three inches out of the dish, trembling like a whippet. One cold draught would finish it."
  reactions:
    - verb: [eat, taste]
      say: "You only mean to try the edge. It is like eating a warm cloud that has been near a cheese, and then it is like holding a dish. You will have to tell Mrs Pell."
      do: [{ removeItem: souffle }, { setFlag: souffle_lost }]
    - verb: [drop, put, throw]
      say: "You daren’t. It is only staying up because you are looking at it."
    - { verb: smell, say: "Cheddar, mustard and nerve." }

- id: reference
  name: "written character"
  aliases: [reference]
  description: &reference
    - when: { flag: wrote_warmly }
      text: "*Mrs Pell has cooked for me for thirty-five years, and for eleven of them I did not come to table. She laid it anyway. I know of no better character. E. Thrale.*"
    - { text: "*Mrs Pell is sober, honest and right. E. Thrale.*" }
  text: *reference

- id: report
  name: "Mr Loame’s report"
  article: ""
  description: &report "Three years’ work, in one sentence. *Above the level of the manor doorstep the valley will not hold water; below it, it will; and I am very sorry to have been so long.* It is for Miss Garth."
  text: *report
