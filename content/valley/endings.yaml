- id: chartered
  title: "On the Map"
  win: true
  when: { questIs: { quest: charter, state: done } }
  text:
    - when: { questIs: { quest: old_store, state: done } }
      text: "The charter comes up the coast in autumn, with a seal as big as a saucer. It makes Harrow a town for ever, and spells your name nearly right.\n\nIn the spring a very old woman is helped out of a boat. She walks up the beach to the storehouse, looks over the new thatch, and takes down her note.\n\n“I didn’t say which spring,” she says. You find her a house."
    - text: "The charter comes up the coast in autumn, with a seal as big as a saucer. It makes Harrow a town for ever, and spells your name nearly right.\n\nThat evening you walk down to the beach. The boat is where you left it, with a hen sitting in the bows. Behind you there is a hammer going, and a light in every window. Nobody has asked about the tide for months."

- id: back_to_the_boat
  title: "Back to the Boat"
  win: false
  text: "Without a hall there is nowhere to meet, so it is on the beach that they vote to go home.\n\nYou are the last aboard. You leave a note."

- id: last_hall
  title: "The Last Hall Standing"
  win: true
  text: "One bell rings in the valley tonight, and it is yours. By morning Aldith’s people are at the edge of the fields with their bundles, asking whether you need a thatcher."

- id: out_of_the_valley
  title: "Out of the Valley"
  win: false
  text: "Your hall is gone, and the valley is Aldith’s. She sends a cart for your things, which is kind, and a small one, which is accurate."
