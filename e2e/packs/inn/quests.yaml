- id: firewood
  title: "Firewood"
  description: "The stove is nearly out."
  offered: true
  handIn: landlady
  objectives:
    - { id: wood, text: "Gather logs", event: "take:wood", count: 2 }
    - {
        id: shed,
        text: "Look in the shed",
        event: "enter:shed",
        optional: true,
      }
  onComplete: [{ addXp: 60 }, { addCounter: { id: coins, amount: 2 } }]
- id: draught
  title: "Keep the Warmth In"
  offered: true
  failWhen: { itemIs: { item: shutter, state: open } }
  objectives:
    - { text: "Check the loft", event: "enter:loft" }
- id: light
  title: "A Light for the Ferry"
  offered: true
  stages:
    - { objective: "Find a lantern", completion: { hasItem: lantern } }
    - { objective: "Carry it to the yard", completion: { inRoom: yard } }
