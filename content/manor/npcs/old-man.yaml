- id: old_man
  name: "the Old Man"
  aliases: [edwin, mr thrale, sir]
  pronoun: him
  location: library
  listing:
    - when: { flag: your_move_done }
      text: "The Old Man is standing up, in his overcoat, with the chessboard under his arm."
    - { text: "The Old Man sits over the board with his chin on his fists." }
  description: "Edwin Thrale, seventy-nine, in a dressing gown and a stiff collar. He has an engineer’s hands, and keeps them well away from the pieces."
  dialogue:
    - id: meeting
      once: true
      when: { not: { flag: rook_returned } }
      text: "“You are from the Waterworks,” he says to the chessboard. “You want the key. You can’t have it without electric light, and there has been none since 1926. I have read your by-laws. They are the only thing of yours I’ve enjoyed.”"
      choices:
        - text: "The water is coming whether you have read them or not, sir."
          say: "“Then it can wait its turn. I am thinking.”"
          next: talk
        - text: "Who is winning?"
          say: "He looks at you for the first time. “It is too early to say.”"
          next: talk
    - id: bees_thanks
      when: { questIs: { quest: bees, state: ready } }
      text: "“You’ve told them? How did they take it?”"
      do: { handInQuest: bees }
    - id: talk
      text:
        - when: { flag: your_move_done }
          text: "“Well? Is the car there? Does one tip?”"
        - oneOf:
            - "“Well?” he says."
            - "He waits, with his eyes on the board."
            - "“Go on. I can think and be pestered.”"
      choices:
        - text: "What would it take to get the lights on?"
          when: { not: { flag: power_on } }
          say:
            - when: { flag: rook_returned }
              text: "“You have had the fuse. The generator is under the dungeon and the sluice is at the weir. I am not going to carry you.”"
            - text: "“Water and a fuse. The water is at the weir. The fuse is my queen’s rook, and I can’t spare it unless you find the original. It left my hand in the drawing room. I remember a chord.”"
          next: talk
        - text: "The lights are on, sir. May I have the key?"
          when: [{ flag: power_on }, { not: { flag: key_earned } }]
          next: riddle
        - text: "She is still signalling, sir."
          id: still_signalling
          once: true
          when: [{ flag: signal_read }, { not: { flag: resigned } }]
          say: "“Of course she is. She wants her win.” He straightens a pawn without touching it. “She left this house without a word. Not so much as a note on the mantelpiece. I have never been in to look, but one knows.”"
          next: talk
        - text: "This was behind her wardrobe."
          when: { hasItem: letter }
          do: { setFlag: letter_given }
        - text: "Mrs Pell would like a written character."
          when:
            - { questIs: { quest: character, state: active } }
            - { not: { flag: character_written } }
          next: dictation
        - text: "Is there anything you want done before the morning?"
          when: { questIs: { quest: bees, state: open } }
          next: bees_offer
        - text: "Who is playing White?"
          id: who_is_white
          once: true
          say: "“My wife. She lives across the valley. We find it gives us room to develop our pieces.”"
          next: talk
        - text: "I’ll leave you to think."
          say: "He has already started."
    - id: riddle
      entry: false
      text: "“So I see. It shows the dust.” He lays a brass key on his knee and covers it with his hand. “The by-law says that I may. It doesn’t say to whom. I won’t give my house to someone who thinks it is a number of rooms. Tell me why I pulled that fuse.”"
      choices:
        - text: "To save money?"
          say: "“It runs on a *river*.”"
          next: riddle_hint
        - text: "To hold up the Corporation?"
          say: "“In 1926 I had never heard of the Corporation. It was a good year in that respect.”"
          next: riddle_hint
        - text: "Because you were losing."
          say: "“Any fool can see I am losing. People lose every day, and leave the lights on.”"
          next: riddle_hint
        - text: "Because as long as it’s your move, she has to look this way."
          when: { flag: knows_why }
          say: "The fire ticks for a while.\n\n“You have been in my safe,” he says. “Loame had three years, and never once thought of burgling me. It shows an interest.” He holds out the key. “It does the tower as well. I don’t say go up. I only say that if there were no light on that hill any more, I should prefer not to be told.”"
          do: [{ setFlag: key_earned }, { giveItem: key }]
    - id: riddle_hint
      entry: false
      text: "“Don’t guess. Find out. I have been over the whole thing in writing, and locked it in the study, where it is perfectly safe from anyone who can’t read a blotter.”"
    - id: bees_offer
      entry: false
      text: "“The bees have not been told.” He says it angrily. “It is a superstition, and they were hers, and someone ought to knock on each hive and tell them. She had a veil for it. It will be in the attic.”"
      do: { offerQuest: bees }
      choices:
        - text: "I’ll tell them."
          say: "“Don’t read it out of anything.”"
          do: { acceptQuest: bees }
        - text: "I’m not good with bees."
          say: "“No. Nor was I.”"
          next: talk
    - id: dictation
      entry: false
      text: "“Would she? After thirty-five years? What does one put?” He finds a pen. “You’re a clerk. Dictate.”"
      choices:
        - text: "“Sober, honest and a good plain cook.”"
          say: "“*Plain?* She would poison us both.” He writes six words of his own, and blots them."
          do: [{ setFlag: character_written }, { giveItem: reference }]
        - text: "She lays your place every night, sir. You might put that."
          say: "“Does she?” he says. “Still?” He writes for some time, and is a long while with the blotting paper."
          do:
            - { setFlag: character_written }
            - { setFlag: wrote_warmly }
            - { giveItem: reference }
  reactions:
    - verb: [give, show, use]
      with: rook
      say: "He turns it over, finds the broken battlement, and grunts. Then he changes it for the fuse in one movement, like a man changing a wheel on a moving train. “That was not a move,” he says. “You are a witness.” He hands you the fuse."
      do:
        - { removeItem: rook }
        - { setFlag: rook_returned }
        - { giveItem: fuse }
    - verb: [give, show, use]
      with: souffle
      say: "“I don’t dine,” he says, and takes the fork to point at something, and some time later is scraping the dish. “Tell her it was adequate. No. Tell her I finished it.”"
      do: [{ removeItem: souffle }, { setFlag: souffle_served }]
    - { verb: [give, show, use], with: letter, do: { setFlag: letter_given } }
    - verb: [give, show, use]
      with: message
      do: { setFlag: message_given }
    - verb: give
      with: notices
      when: { not: { flag: served_old_man } }
      say: "He accepts one, folds it in eight, and puts it under a leg of the chess table. “That has wanted doing for years. Thank the Corporation.”"
      do: { setFlag: served_old_man }
    - verb: give
      with: notices
      say: "“The other three legs are quite all right.”"
    - verb: [give, show]
      with: notebook
      say: "“I know what it says. If you do, say it to my face, with the lights on.”"
    - verb: [give, show]
      with: veil
      say: "He looks at it, and then for some time at the board."
    - verb: [give, show]
      with: spoon
      say: "“I have never seen it before. I may have stirred something.”"
    - { verb: give, with: key, say: "“I have only just got rid of it.”" }
    - { verb: [give, show], say: "“Put it in your report,” he says." }
    - verb: ask
      words: [ida, wife, mrs thrale, white, portrait]
      say: "“She went up the hill in 1919. She maintained that the house was damp.” A drip lands on his shoulder. “Condensation.”"
    - verb: ask
      words: [chess, game, chessboard, board, move]
      say: "“It is a rich position. There is a great deal in it for Black, if he isn’t rushed.”"
    - verb: ask
      words: [fuse, rook]
      say:
        - when: { flag: rook_returned }
          text: "“We have dealt with that.”"
        - text: "“One for the other. Try the drawing room. It was somewhere about middle C.”"
    - verb: ask
      words: [generator, power, lights, electricity, sluice, crank]
      say: "“Down through the dungeon, and east. It wants a fuse, and the sluice wound up at the weir. My grandfather’s rack has the crank.”"
    - verb: ask
      words: [key]
      say:
        - when: { flag: key_earned }
          text: "“Her room, the tower, and the grille in the cistern. I haven’t used it on any of them lately.”"
        - { text: "“Lights first. Then we shall see what you are made of.”" }
    - verb: ask
      words: [dam, flood, water, reservoir, corporation]
      say: "“It is a good dam. I went and looked, in a false name. I should like to be able to say it wasn’t.”"
    - verb: ask
      words: [safe, combination, notebook]
      say: "“It is a date that any educated person would know.”"
    - verb: ask
      words: [bees, hives, veil]
      say: "“Three hives, in the orchard. One knocks. One wears the veil, unless one is a fool.”"
    - verb: ask
      words: [mrs pell, pell, cook]
      say: "“I gave her notice in 1926. She said she would think about it.”"
    - verb: ask
      words: [mr loame, loame]
      say: "“Is he still here? I thought that was the pipes.”"
    - verb: ask
      words: [dot, child, girl]
      say: "“There is said to be a child. I find things sticky.”"
    - verb: ask
      say:
        oneOf:
          - "“I have no opinion on that, and it took me years.”"
          - "“Ask Mrs Pell. She will tell you in any case.”"
    - verb: any
      ordered: true
      say: "“I have not moved for eleven years,” he says, “and better players than you have asked.”"
