- id: dot
  name: "Dot"
  aliases: [girl, child, dorothy, brownie]
  pronoun: her
  location: nursery
  follows: { flag: dot_follows }
  listing:
    - when: { not: { flag: dot_follows } }
      text: "A girl of ten, in most of a Brownie uniform, is writing down your description. Her name tape says Dot."
    - oneOf:
        - "Dot is at your elbow."
        - "Dot is here, taking notes."
        - "Dot stands by, on one leg."
        - "Dot is here, looking for clues."
  description: "Ten, with a scab on each knee and one badge, for Signalling. She has very long, thin arms, and is vain of them."
  dialogue:
    - id: meeting
      once: true
      text: "“You’re the enemy,” says Dot. “It’s all right, I’ve been wanting one. Nobody here will do anything. They just stay in their rooms being sad, like a museum.”"
      choices:
        - text: "I am only doing my job."
          say: "She writes that down, and underlines it."
          next: talk
        - text: "What would you do?"
          say: "“Get up the tower. There’s somebody on the hill doing Morse every night, and from here the chimneys cut off the ends. All I get is OUR MOV.”"
          next: talk
    - id: list_thanks
      when: { questIs: { quest: keepsakes, state: ready } }
      text: "“Have you got them? Properly? Shut your eyes and check.”"
      do: { handInQuest: keepsakes }
    - id: talk
      text: { oneOf: ["“Report,” says Dot.", "Dot licks her pencil."] }
      choices:
        - text: "I could use someone who knows Morse. Will you come along?"
          when: { not: { flag: dot_follows } }
          say: "“As a prisoner or an ally?” You say ally. She is a little disappointed, but gets her torch, finds it doesn’t work, and comes anyway."
          do: { setFlag: dot_follows }
        - text: "Can you reach behind that wardrobe?"
          when: [{ inRoom: ida_room }, { not: { flag: letter_found } }]
          do: { setFlag: letter_found }
        - text: "Send this: BLACK RESIGNS."
          when:
            - { inRoom: tower }
            - { flag: resigned }
            - { not: { flag: reply_read } }
          do: { setFlag: sending }
        - text: "What are you writing?"
          when: { questIs: { quest: keepsakes, state: open } }
          next: list_offer
        - text: "What do you think we should do next?"
          when: { flag: dot_follows }
          say:
            - when: { not: { flag: rook_returned } }
              text: "“He threw his rook in the drawing room, and now the piano goes clack. I worked it out ages ago but nobody asked.”"
            - when: { not: { flag: sluice_open } }
              text: "“The handle for the weir is on the rack in the dungeon. I’ve been using it on dolls.”"
            - when: { not: { flag: power_on } }
              text: "“Put the fuse in the generator. Down from the dungeon and turn east. I’m not allowed, so I’ll come.”"
            - when: { not: { flag: knows_why } }
              text: "“Burgle the safe in the study. The number’s on the generator, on the shiny bit. Then read what’s in it.”"
            - when: { not: { flag: key_earned } }
              text: "“Go and tell him what it said in the notebook. Out loud. They hate that.”"
            - when: { not: { flag: signal_read } }
              text: "“The tower! Through my H.Q. and over the roof.”"
            - when: { not: { flag: letter_found } }
              text: "“Search her bedroom. It’s the white door on the landing. There’s always a letter.”"
            - when: { not: { flag: resigned } }
              text: "“Give him the letter. It’s got his name on.”"
            - when: { not: { flag: reply_read } }
              text: "“Back up the tower, and I’ll send it.”"
            - when: { not: { flag: your_move_done } }
              text: "“Give him her message, before he starts thinking again.”"
            - when:
                not: { questIs: { quest: green_water, state: done } }
              text: "“We could go and tell your Miss Garth. Only I think Mr Loame knows something. Nobody’s that sorry about nothing.”"
            - text: "“Go to the gates and finish it. I’ll carry the pencil.”"
        - text: "Carry on."
          say: "She salutes, with the pencil."
    - id: list_offer
      entry: false
      text: "“Things that won’t pack. They’re taking all the chairs and rubbish, and leaving the echo of the church bell, and the smell of the linen room, and going down the banister. I’ve learnt them, but there ought to be a spare person. In case I forget, when I’m twenty.”"
      do: { offerQuest: keepsakes }
      choices:
        - text: "I’ll be the spare."
          say: "“You have to really do them. There’s an apple as well, if you’ve room.”"
          do: { acceptQuest: keepsakes }
        - text: "I don’t go down banisters."
          say: "“That’s what’s the matter with you.”"
          next: talk
  reactions:
    - verb: [search, take, use, enter]
      ordered: true
      item: [gap, wardrobe]
      when: { not: { flag: letter_found } }
      do: { setFlag: letter_found }
    - verb: [use, switchOn, pull]
      ordered: true
      item: searchlight
      when: [{ flag: resigned }, { not: { flag: reply_read } }]
      do: { setFlag: sending }
    - verb: [use, switchOn, pull]
      ordered: true
      item: searchlight
      say: "“You can’t just *send* things. It has to be from him.”"
    - verb: follow
      ordered: true
      say: "“I was going to anyway.”"
      do: { setFlag: dot_follows }
    - verb: [wait, go]
      ordered: true
      say: "“And miss something? No fear.”"
    - verb: any
      ordered: true
      say: "“That isn’t signalling or reaching,” says Dot. “I only do signalling and reaching.”"
    - verb: give
      with: notices
      when: { not: { flag: served_dot } }
      say: "“For *me*?” It is the first post she has ever had. She asks if you could put “Miss”."
      do: { setFlag: served_dot }
    - verb: give
      with: notices
      say: "“I’ve got that one. Have you any swaps?”"
    - verb: give
      with: cake
      say: "She eats it in two bites, picking out the seeds between them. “That doesn’t make us quits about the valley.”"
      do: { removeItem: cake }
    - verb: [give, show]
      say: "She examines it for fingerprints, adding several, and hands it back."
    - verb: ask
      words: [morse, signal, spark, hill, light]
      say:
        - when: { flag: signal_read }
          text: "“She’s got a lovely fist. That’s what you call it. You can tell she’s tapping her foot.”"
        - text: "“I could read it from the tower. But that wants the brass key.”"
    - verb: ask
      words: [list, bell, banister, linen]
      say: "“Ring the bell in the churchyard. Smell the sheets. Slide down the banister, from the landing. It isn’t *hard*.”"
    - verb: ask
      words: [old man, thrale]
      say: "“He gave me a shilling once to be somewhere else. I’ve still got it.”"
    - verb: ask
      words: [mrs pell, auntie, pell, tapioca]
      say: "“She cries when she does the onions. She’s been doing an awful lot of onions.”"
    - verb: ask
      words: [mr loame, loame]
      say: "“We have to wash in the scullery.”"
    - verb: ask
      words: [goose, bishop]
      say: "“He’s called the Bishop because he comes at you diagonally.”"
    - { verb: ask, say: "“That’s classified,” says Dot, who doesn’t know." }
