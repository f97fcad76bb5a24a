- id: water_arrives
  when: { flag: sluice_open }
  delay: 3
  say: "Somewhere under the house, the river arrives. Something heavy begins to turn."
  do: { setFlag: race_full }

- id: lights
  when: [{ flag: race_full }, { flag: fuse_fitted }]
  say:
    - when: { inRoom: engine_room }
      text: "The generator clears its throat, and climbs to a hum. A bulb over your head turns red, then orange, then gold. Far above, a woman’s voice says, “Oh, look at the state of that ceiling.”"
    - text: "A hum comes up through the ground, and room by room the house lights up. A woman’s voice says, “Oh, look at the state of that ceiling.”"
  do: { setFlag: power_on }

- id: signal
  when: [{ inRoom: tower }, { flag: dot_follows }]
  say: "Dot puts her nose to the clean pane. “Y, O, U, R,” she says. “M, O, V, E. Then it stops, and then it does it again.” She watches it round once more. “Has she been doing that *every night*? Since before I was born?”"
  do: { setFlag: signal_read }

# Each of these scenes can be begun in several ways: by a choice, an order or a gift.
- id: reaching
  when: { flag: letter_found }
  say: "Dot lies down, and feeds her arm into the gap like a sweep’s brush. It comes back grey, with a letter on the end. “It must have blown off the shelf,” she says. “We ought to read it, in case it’s private.”"
  do: { giveItem: letter }

- id: resignation
  when: { flag: letter_given }
  say: "He knows the writing. He reads it as he would a specification, once for the sense and once for the figures.\n\n“*When you have lost, you are to come up, and stop*,” he says. “I have been holding her off for eighteen years. I have been *brilliant*.” And presently: “I looked everywhere for those slippers.”\n\nHe puts one finger on the black king, and tips it over, and gives it to you. “Send that, would you? I don’t think I can manage the stairs just yet.”"
  do: [{ removeItem: letter }, { setFlag: resigned }, { giveItem: king }]

- id: answer
  when: { flag: sending }
  say: "The arc strikes, and a bar of white light lies down across the valley. Dot works the shutter with her tongue out. BLACK RESIGNS.\n\nThe spark on the hill stops in the middle of a letter. It is dark for so long that Dot takes hold of your sleeve. Then it begins again, very fast, and she writes it down and hands it to you: ABOUT TIME. SLIPPERS BY FIRE. BRING THE BOARD."
  do: [{ setFlag: reply_read }, { giveItem: message }]

- id: delivery
  when: { flag: message_given }
  say: "He reads it, and makes a noise like a drawer coming unstuck. It is a laugh. He gets up, draws the nails from the shutters with the poker, and stands looking at the hill.\n\n“She will want White again,” he says. “Tell your Miss Garth I am ready when she is. Where is my coat?”"
  do: [{ removeItem: message }, { setFlag: your_move_done }]

- id: dawn
  when: { flag: leaving }
  say: "Miss Garth takes the key, writes you a receipt, and cranks the telephone. At six o’clock, a long way off, something shuts."
  do:
    - say:
        - when: { questIs: { quest: character, state: done } }
          text: "Mrs Pell comes down the drive in her hat, with the spoons in her bag and the stockpot still simmering on a barrow. She will rule the Station Hotel for twenty years."
        - text: "Mrs Pell is brought out by two constables, with her work unfinished. She makes them wipe their feet."
    - say:
        - when: { questIs: { quest: green_water, state: done } }
          text: "Mr Loame comes out shaved, and looks at you, and at the pocket with his report in it. The reservoir never does quite fill. The Corporation pours cement into the hillside until 1956."
        - when: { questIs: { quest: gauges, state: done } }
          text: "Mr Loame walks out by himself, and says nothing about his sum. The reservoir never does quite fill. The Corporation pours cement into the hillside until 1956."
        - text: "Mr Loame is carried out in the bath. The reservoir never does quite fill, and nobody can think why."
    - if:
        when: { questIs: { quest: bees, state: done } }
        then:
          say: "The hives are found empty. Three swarms, out of all season, have been seen going up the hill."
    - if:
        when: { questIs: { quest: keepsakes, state: done } }
        then:
          say: "Every October for the rest of your life you will get a postcard from Dot, saying only: *Check.* You shut your eyes, and check."
