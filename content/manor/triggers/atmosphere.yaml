# Nothing depends on these. They keep to rooms with one exit, so none stops a walk.
- id: owl
  when: [{ inRoom: churchyard }, { chance: 40 }]
  say: "An owl goes over, looking for the steeple."

- id: plaster
  when: [{ inRoom: bathroom }, { chance: 30 }]
  say: "A piece of ceiling drops into the basin, to save time."

- id: hooter
  when: [{ inRoom: gates }, { chance: 25 }]
  say: "Down at the dam they are testing the hooter. It works."

- id: dot_at_gates
  when: [{ flag: dot_follows }, { inRoom: gates }]
  say: "“Did you make that whole dam?” says Dot. “Are girls allowed?”\n\n“No,” says Miss Garth."

- id: dot_in_swallow
  when: [{ flag: dot_follows }, { inRoom: swallow }]
  say: "Dot opens her notebook, looks for some time, and shuts it again."
