# yaml-language-server: $schema=schemas/npcs.json

- id: baker
  name: "baker"
  pronoun: her
  description: "She is floury to the elbows, and has been up since Tuesday."
  location: bakery
  # "talk to baker" opens the first line whose "when" holds.
  dialogue:
    - when: { hasItem: key }
      text: "“That’s the one. Sixty steps, and mind the pigeons.”"
    - text: "“I get up at four,” says the baker, “so it missed me.”"
      choices:
        - text: "Who winds the clock?"
          next: sexton
        - text: "Could you sign for a parcel?"
          once: true
          say: "“Not before six.”"
    # Only "next" leads to this line.
    - id: sexton
      entry: false
      text: "“The sexton, as soon as it wakes him. He was in my cellar on Monday, testing the cider, and went home without his key. Take the lantern.”"
  # "ask baker about clock"
  reactions:
    - verb: ask
      words: [clock, tower]
      say: "“It has never been wrong before. We don’t like to contradict it.”"
