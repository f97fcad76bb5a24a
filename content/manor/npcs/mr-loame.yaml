- id: loame
  name: "Mr Loame"
  aliases: [surveyor]
  pronoun: him
  location: bathroom
  listing: "Mr Loame is sitting in the bath, fully dressed, with a slide rule."
  description: "The Corporation’s Assistant Surveyor. His beard has come in, but he still puts on his cuffs."
  dialogue:
    - id: meeting
      once: true
      text: "“Oh dear,” says Mr Loame. “Is it about my expenses? I’ve been meaning to come back. Only I checked a figure, you see, while I was drying my hands, and it was wrong, and I didn’t like to go in to the office until it was right.”"
      choices:
        - text: "It has been three years, Mr Loame."
          say: "“It’s quite a large figure.”"
          next: talk
        - text: "They’ve kept your peg for you."
          say: "He has to look at the taps for a moment."
          next: talk
    - id: gauges_thanks
      when: { questIs: { quest: gauges, state: ready } }
      text: "“You have the readings? Slowly, please. I want to enjoy them.”"
      do: { handInQuest: gauges }
    - id: swallow_thanks
      when: { questIs: { quest: green_water, state: ready } }
      text: "“You’re *green*,” says Mr Loame, with a sob. “Tell me everything.”"
      do: { handInQuest: green_water }
    - id: talk
      text:
        oneOf:
          - "He keeps his place with one finger."
          - "“Yes?” he says. “Sorry. Yes?”"
      choices:
        - text: "What is wrong with the figure?"
          when: { questIs: { quest: gauges, state: open } }
          next: gauges_offer
        - text: "So where does the water go?"
          when:
            - { questIs: { quest: gauges, state: done } }
            - { questIs: { quest: green_water, state: open } }
          next: swallow_offer
        - text: "How do I get down the tunnel?"
          when: { questIs: { quest: green_water, state: active } }
          say: &tunnel "“The grille takes the Old Man’s key. Then the punt. Put your lamp in the glass case, lit, and do close it. I believe that is what happened to *Perseverance I.*”"
          next: talk
        - text: "Why not just tell Miss Garth?"
          id: why_not
          once: true
          say: "“She’s given nine years to that dam. You can’t go to a person like that with a *feeling*.”"
          next: talk
        - text: "Carry on, Mr Loame."
          say: "He carries four."
    - id: gauges_offer
      entry: false
      text: "“More rain falls on this valley than ever comes out of it. A third more. It must be my arithmetic, but I can’t be sure without fresh readings, and if I go outside she’ll see me. There’s the rain gauge in the kitchen garden, the board at the weir, and the scale in the cistern.”"
      do: { offerQuest: gauges }
      choices:
        - text: "I’ll read them for you."
          say: "“To the nearest inch would be heaven.”"
          do: { acceptQuest: gauges }
        - text: "I have a house to empty."
          say: "“Yes, that’s what I said.”"
          next: talk
    - id: swallow_offer
      entry: false
      text: "“Down. There’s a hole somewhere beyond the cistern, and if it comes out below the dam, we have built a very large colander. Someone must take the punt, find the place, and tip in a tin of dye. I’d go myself, but I have a horror of water.”"
      do: { offerQuest: green_water }
      choices:
        - text: "Give me the tin."
          say: *tunnel
          do: { acceptQuest: green_water }
        - text: "I’m not fond of it myself."
          say: "“No, none of us are, in the Department.”"
          next: talk
  reactions:
    - verb: give
      with: notices
      when: { not: { flag: served_loame } }
      say: "“Why, this is one of mine,” he says fondly. “I came to serve it.” He thinks, hands it to himself, and signs for it."
      do: { setFlag: served_loame }
    - { verb: give, with: notices, say: "“I’ve been done, thank you.”" }
    - verb: give
      with: report
      say: "“Oh, no. No, I think it would come better from someone who has been seen recently.”"
    - { verb: [give, show], say: "He measures it, and gives it back." }
    - verb: ask
      words: [figures, figure, water, sum, rain]
      say: "“A third of it simply doesn’t arrive. I’ve tried allowing for sheep.”"
    - verb: ask
      words: [gauges, gauge, readings]
      say: "“Kitchen garden, weir, cistern. The cistern is under the dungeon and to the west.”"
    - { verb: ask, words: [punt, tunnel, grille, cistern, dye], say: *tunnel }
    - verb: ask
      words: [miss garth, garth]
      say: "“She once said that a drawing of mine was quite clear. I think about it most days.”"
    - verb: ask
      words: [dam, reservoir, flood]
      say: "“There’s nothing the matter with the dam. It’s the valley I’m not happy about.”"
    - verb: ask
      words: [old man, thrale]
      say: "“We have a great deal in common. We’ve never discussed it.”"
    - verb: ask
      say: "“I should have to look that up,” he says, looking at the wall."
    - verb: any
      ordered: true
      say: "“Directly I’ve finished this column.”"
