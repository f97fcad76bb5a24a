# Nothing depends on any of these.
- id: owl
  when: [{ inRoom: churchyard }, { chance: 40 }]
  say: "An owl goes over, looking for the steeple."

- id: plaster
  when: [{ inRoom: gallery }, { chance: 30 }]
  say: "A piece of ceiling drops into a bucket, to save time."

- id: hooter
  when: [{ inRoom: forecourt }, { chance: 25 }]
  say: "Down at the dam they are testing the hooter. It works."

- id: dot_in_kitchen
  when: [{ flag: dot_follows }, { inRoom: kitchen }]
  say: "“You should be in bed,” says Mrs Pell.


    “I’m helping the enemy.”


    “Then pull your socks up.”"

- id: dot_at_gates
  when: [{ flag: dot_follows }, { inRoom: gates }]
  say: "“Did you make that whole dam?” says Dot. “Are girls allowed?”


    “No,” says Miss Garth."

- id: dot_in_swallow
  when: [{ flag: dot_follows }, { inRoom: swallow }]
  say: "Dot opens her notebook, looks for some time, and shuts it again."
