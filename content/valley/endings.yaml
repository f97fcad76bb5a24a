- id: both_names
  title: "Both Names"
  win: true
  when:
    [
      { flag: inked },
      { flag: pact },
      { scenarioIs: { scenario: market_day, state: won } },
    ]
  text:
    - when: { flag: borrowed }
      text: "Master Quill sighs, and gets out the ruler. *Harrow-cum-Ridge*, he writes, with two hyphens, and the charter has a seal as big as a saucer.\n\nYou and Aldith are Mayor in alternate years, and each spends the year putting things back. On one matter you agree. Every Michaelmas a polite letter comes from the east about forty of iron, and every Michaelmas you take it down to the ford together and post it in the river."
    - text: "Master Quill sighs, and gets out the ruler. *Harrow-cum-Ridge*, he writes, with two hyphens, and the charter has a seal as big as a saucer.\n\nYou and Aldith are Mayor in alternate years, and each spends the year putting things back. The post is pulled out of the ford and a bridge goes in, her stone on your timber. Goody Marl is carried over it first, and says that it was quicker to paddle."

- id: chartered
  title: "On the Map"
  win: true
  when: [{ flag: inked }, { scenarioIs: { scenario: market_day, state: won } }]
  text:
    - when: { flag: ridge_rides }
      text: "Master Quill scrapes out *nobody* with a penknife, and writes *Harrow*. The charter makes it a town for ever, and spells your name nearly right.\n\nThe Ridge is not shown. You think about that, some evenings, when its lamps come out. In the autumn you send up a cheese, and after a week the cloth comes back, washed."
    - text: "Master Quill scrapes out *nobody* with a penknife, and writes *Harrow*. The charter makes it a town for ever, and spells your name nearly right.\n\nYou did it alone, as you said you would. The Ridge is not shown, and in a year or two the map is correct. They leave the benches stacked."

- id: smaller_letters
  title: "In Smaller Letters"
  win: true
  when: { flag: inked }
  text:
    - when: { flag: pact }
      text: "*Ridge*, writes Master Quill, since it was Aldith who had a town to show him. She stands over him until he has added *and Harrow*, in smaller letters.\n\nSo the tax collectors go up the hill, and the fish come in at the bottom of it. Goody Marl has her old house back, on the same hump. She says that it is just the right amount of map."
    - text: "*Ridge*, writes Master Quill, and down by the sea, in smaller letters, *outlying dwellings*.\n\nYou have no charter, no seal and no debts. There is a light in every window, and nobody who has not been told the way will ever find it. Goody Marl says that it is what they were aiming at the first time."

- id: back_to_the_boat
  title: "Back to the Boat"
  win: false
  text:
    - when: { flag: warned }
      text: "You stack what is left of the benches, and tie down the lid of the well. Goody Marl shows you the knot.\n\nYou are the last aboard. You leave a note."
    - text: "Without a hall there is nowhere to meet, so it is on the beach that they vote to go home.\n\nYou are the last aboard. You leave a note."
