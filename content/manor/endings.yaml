- id: low_water
  title: "Low Water"
  win: true
  when:
    - { flag: reprieved }
    - { questIs: { quest: green_water, state: done } }
  text:
    - when:
        - questIs: { quest: your_move, state: done }
        - questIs: { quest: character, state: done }
        - questIs: { quest: bees, state: done }
        - questIs: { quest: keepsakes, state: done }
      text: "The water comes up all winter, and on the ninth of March it stops at the doorstep, like a tradesman. It is enough for Canal Row. Miss Garth finds the rest in the next valley, where there is nobody but a bishop’s grouse, and has Mr Loame check the figures.\n\nThe Old Man, having been told that he may keep his house, goes up the hill with the chessboard and never sleeps in it again. Mrs Pell reopens it as the Lake Hotel. There are bees on the roof, and guests under twelve are required to use the banister.\n\nYou are reprimanded for failing to obtain vacant possession. You have the letter framed, and it hangs in the room that is kept for you. On clear nights you can see the farmhouse from there. It shows no signal at all: just one window, lit rather late."
    - when: { questIs: { quest: your_move, state: done } }
      text: "The water comes up all winter, and on the ninth of March it stops at the doorstep, like a tradesman. It is enough for Canal Row. Miss Garth finds the rest in the next valley, and has Mr Loame check the figures.\n\nThe Old Man, having been told that he may keep his house, goes up the hill with the chessboard and never sleeps in it again. You are reprimanded for failing to obtain vacant possession. It is the only letter from the Corporation that you keep."
    - when: { flag: resigned }
      text: "The water comes up all winter, and on the ninth of March it stops at the doorstep, like a tradesman. It is enough for Canal Row. Miss Garth finds the rest in the next valley, and has Mr Loame check the figures.\n\nYou have saved the house, and the Old Man sits in it, waiting for an answer that you never brought him. In the end Dot sees to it. She sends you a postcard, with one word on it, in Morse. You do not look it up."
    - text: "The water comes up all winter, and on the ninth of March it stops at the doorstep, like a tradesman. It is enough for Canal Row. Miss Garth finds the rest in the next valley, and has Mr Loame check the figures.\n\nYou have saved the house, and everything in it goes on exactly as before. The Old Man sits behind his shutters. Every night the spark on the hill asks its question, and now the lake asks it too, upside down."

- id: bring_the_board
  title: "Bring the Board"
  win: true
  when: [{ flag: leaving }, { questIs: { quest: your_move, state: done } }]
  text: "The Old Man comes last, with the chessboard under one arm and a bottle under the other. He has crossed out a word on its label. He does not look round at the house; he leaves every light burning.\n\nMiss Garth drives him up to High Intake herself. A small, straight woman is standing at the gate with a bicycle lamp.\n\n“I lost,” he says.\n\n“I know, dear. Mind the step.”\n\nThe generator runs for nineteen days, and for the last of them the windows shine up through the water. People come out from Scarsby to look. The two at the farmhouse miss it. It is her move."

- id: vacant_possession
  title: "Vacant Possession"
  win: true
  when:
    - { flag: leaving }
    - { flag: manor_secured }
    - { questIs: { quest: restore_power, state: done } }
  text:
    - when: { flag: resigned }
      text: "The Old Man comes last, with the chessboard shut. He asks whether there was any answer, and you say that there wasn’t time to go into it. The Corporation has found him a nice flat in Scarsby, facing a wall.\n\nBy Easter there is a tap in every kitchen in Canal Row, and no child there has typhoid again. You did that, as much as anybody, and you are made up to Grade Two.\n\nYou keep the black king on your desk. It is useful for holding papers down, and you do not look at it much."
    - text: "The Old Man comes last, carrying the chessboard level so as not to disturb the position. The Corporation has found him a nice flat in Scarsby, facing a wall.\n\nBy Easter there is a tap in every kitchen in Canal Row, and no child there has typhoid again. You did that, as much as anybody, and you are made up to Grade Two.\n\nYou go out once, years later, on the bus. It is a fine sheet of water. As it gets dark you notice a spark, high up on the far side, winking long and short at the middle of the lake."

- id: a_clean_form
  title: "A Clean Form"
  win: false
  when:
    - { flag: signed_falsely }
    - { not: { questIs: { quest: restore_power, state: done } } }
  text: "You are home by ten.\n\nThey are taken off the roof in February, by the Scarsby Sea Scouts: an old man, a surveyor, a child, a cat, and a cook who will not get into the boat until she has finished the gravy. The photograph is in all the papers. So is your form, with the signature enlarged.\n\nThe Corporation does not dismiss people. You are transferred to Sewers."
