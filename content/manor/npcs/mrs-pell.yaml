- id: pell
  name: "Mrs Pell"
  aliases: [cook, auntie]
  pronoun: her
  location: kitchen
  listing: "Mrs Pell is beating something in a bowl, and it is losing."
  description: "Five feet tall, with forearms. She has not been paid since the General Strike, and regards this as having bought the place."
  dialogue:
    - id: meeting
      once: true
      when:
        - { not: { flag: souffle_lost } }
        - { not: { flag: souffle_served } }
      text: "“You’ll be the new one,” says Mrs Pell. “You’re thinner than the last. I’ll tell you what I told him: I’ve a place waiting at the Station Hotel, and I’ll go to it when I can leave this one properly. Not before, if I have to do the vegetables in a diving suit.”"
      choices:
        - text: "What would “properly” involve?"
          say: "“Silver counted, master fed, and a written character. In that order, or the first two either way.”"
          next: talk
        - text: "I must warn you that you are an unlawful occupant."
          say: "“And you’re stood where I want to be. Shift.” You shift."
          next: talk
    - id: forgiveness
      when: { flag: souffle_lost }
      text: "She reads it in your face. “Well, there’s four dozen eggs and they can’t swim. We’ll try again when you’re ready. Shut that dining-room window first, or go round by the back stairs, and keep your mouth closed.”"
      do:
        - clearFlag: souffle_lost
        - clearFlag: souffle_made
        - if:
            when: { questIs: { quest: supper, state: failed } }
            then:
              say: "*You can now retry A Rising Matter, and then accept it again.*"
    - id: supper_thanks
      when: { questIs: { quest: supper, state: ready } }
      text: "“Well? Did he look at it?”"
      do: { handInQuest: supper }
    - id: spoons_thanks
      when: { questIs: { quest: spoons, state: ready } }
      text: "“I can hear you clinking from here. Let’s have them.”"
      do: { handInQuest: spoons }
    - id: character_thanks
      when: { questIs: { quest: character, state: ready } }
      text: "She dries her hands twice before she takes it."
      do: { handInQuest: character }
    - id: talk
      text:
        oneOf:
          - "“Talk while I work,” she says."
          - "The whisk slows slightly, to let you speak."
          - "“What else?”"
      choices:
        - text: "Is the silver all present?"
          when: { questIs: { quest: spoons, state: open } }
          next: spoons_offer
        - text: "What’s in the bowl?"
          when: { questIs: { quest: supper, state: open } }
          next: supper_offer
        - text: "About that soufflé."
          when: { questIs: { quest: supper, state: failed } }
          say: "“Say the word and I’ll break the eggs.”\n\n*Retry A Rising Matter, and then accept it again.*"
        - text: "Is that everything, now?"
          when:
            - { questIs: { quest: spoons, state: done } }
            - { questIs: { quest: supper, state: done } }
            - { questIs: { quest: character, state: open } }
          next: character_offer
        - text: "Where should I look for the spoons?"
          when: { questIs: { quest: spoons, state: active } }
          say: &spoon_hints "“They go back to their trades. Matthew was in the tax, so try where the bills are. Luke was a doctor. John fished. Mark’ll be marking something. And I put Judas where he deserved, myself.”"
          next: talk
        - text: "Who else lives here?"
          id: who_else
          once: true
          say: "“Himself in the library. Your Mr Loame in the bath. And my niece’s Dot, up in the attics, who’s here for the air. That’s four, and a goose.”"
          next: talk
        - text: "I won’t keep you."
          say: "“You won’t,” she agrees."
    - id: spoons_offer
      entry: false
      text: "“It is not. I’m four apostles short: Matthew, Mark, Luke and John. He stirs things and wanders off. I’ll not have it said at the Station Hotel that there was spoons missing where I was cook. There’s a Judas too, but I’m not bothered about him.”"
      do: { offerQuest: spoons }
      choices:
        - text: "I’ll find them."
          say: *spoon_hints
          do: { acceptQuest: spoons }
        - text: "Spoons are not really my department."
          say: "“No. It’s all forks with you people.”"
          next: talk
    - id: supper_offer
      entry: false
      text: "“Cheese soufflé. He’s lived on biscuits for eleven years, and he’s not leaving this house without a dinner in him. But I can’t leave the range, and it has to get to the library without meeting a draught.”"
      do: { offerQuest: supper }
      choices:
        - { text: "I’ll carry it.", do: { acceptQuest: supper } }
        - text: "Not just now."
          say: "“It’ll keep, so long as I don’t start it.”"
          next: talk
    - id: character_offer
      entry: false
      text: "“There’s my character.” She addresses the stockpot. “The hotel wants it in writing. I’ve never asked him for anything, and I’m not starting. But if somebody was passing.”"
      do: { offerQuest: character }
      choices:
        - text: "I’ll be passing."
          say: "“It needn’t be long.”"
          do: { acceptQuest: character }
        - { text: "Perhaps later.", next: talk }
  reactions:
    - verb: [give, show]
      with: spoon
      when: { questIs: { quest: spoons, state: ready } }
      do: { handInQuest: spoons }
    - verb: give
      with: judas
      when: { questIs: { quest: spoons, state: done } }
      say: "“Oh, it’s you,” she says to him, and drops him in the drawer with the skewers."
      do: { removeItem: judas }
    - verb: [give, show]
      with: spoon
      when: { questIs: { quest: spoons, state: active } }
      say: "“All four together, please. I only want to be relieved once.”"
    - verb: [give, show]
      with: spoon
      say: "“That’s one of mine. Hang on to it, and ask me about the silver.”"
    - verb: [give, show]
      with: reference
      when: { questIs: { quest: character, state: ready } }
      do: { handInQuest: character }
    - verb: give
      with: notices
      when: { not: { flag: served_pell } }
      say: "She reads one through, butters it, and lines a cake tin."
      do: { setFlag: served_pell }
    - { verb: give, with: notices, say: "“I’ve no more tins.”" }
    - verb: give
      with: souffle
      say: "“Other way. The one with the books.”"
    - { verb: [give, show], say: "“Not on my clean table.”" }
    - verb: ask
      words: [spoons, spoon, silver, apostles]
      say:
        - when: { questIs: { quest: spoons, state: done } }
          text: "“All in, thanks to you.”"
        - { text: *spoon_hints }
    - verb: ask
      words: [soufflé, draught, supper, dinner]
      say: "“It’s that dining-room window does it. Shut it first, or go up the back stairs and down the front.”"
    - verb: ask
      words: [old man, thrale, master]
      say: "“He’s not a bad man. He just can’t bear to be at the end of anything. He leaves the last inch of his tea.”"
    - verb: ask
      words: [mrs thrale, ida, wife, hill, spark]
      say: "“She had a cough you could hear in the village. She said she’d left him a note, and he says she never. Her room’s been locked since, so there it rests.”"
    - verb: ask
      words: [dot, niece, child, girl]
      when: { flag: dot_follows }
      say: "“She should be in bed.”\n\n“I’m helping the enemy,” says Dot.\n\n“Then pull your socks up.”"
    - verb: ask
      words: [dot, niece, child, girl]
      say: "“Up the back stairs and up the ladder. She does Morse. We had it on the pipes all through August.”"
    - verb: ask
      words: [password, pudding, tuesday]
      say: "“I can never remember. It’s on the slate in the pantry.”"
    - verb: ask
      words: [mr loame, loame]
      say: "“He came for ten minutes and asked if he might wash his hands. He’s no trouble. I do him a tray.”"
    - verb: ask
      words: [flood, dam, water, reservoir]
      say: "“I was born in the third cottage past the bridge. Somebody in Scarsby’s going to clean their teeth in it.”"
    - verb: ask
      words: [goose, bishop]
      say: "“He was meant for Christmas 1929. Words were had.”"
    - verb: ask
      say: "“I couldn’t say, I’m sure. I only know what goes on.”"
    - verb: any
      ordered: true
      say: "“In my kitchen?” says Mrs Pell, with real curiosity."
