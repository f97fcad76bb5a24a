# A spoon counts whether it was picked up before or after Mrs Pell asked.
- id: count_matthew
  when:
    - { questIs: { quest: spoons, state: active } }
    - { hasItem: matthew }
  do: { emit: spoon_found }

- id: count_mark
  when: [{ questIs: { quest: spoons, state: active } }, { hasItem: mark }]
  do: { emit: spoon_found }

- id: count_luke
  when: [{ questIs: { quest: spoons, state: active } }, { hasItem: luke }]
  do: { emit: spoon_found }

- id: count_john
  when: [{ questIs: { quest: spoons, state: active } }, { hasItem: john }]
  do: { emit: spoon_found }

# These two hand over what a quest needs, however it was accepted.
- id: souffle_rises
  repeat: true
  when:
    - questIs: { quest: supper, state: active }
    - inRoom: kitchen
    - not: { flag: souffle_made }
  say: "Mrs Pell does something quick and violent, shuts the oven, and stares it down. Then there is a cheese soufflé in your hands. “Walk,” she says. “And think what’s between here and there.”"
  do: [{ setFlag: souffle_made }, { giveItem: souffle }]

- id: dye_issued
  when:
    - { questIs: { quest: green_water, state: active } }
    - { inRoom: bathroom }
  say: "Mr Loame feels under his pillow and hands you a tin of dye."
  do: { giveItem: dye }

- id: souffle_falls
  repeat: true
  when:
    - hasItem: souffle
    - any:
        - all:
            - { inRoom: dining_room }
            - { itemIs: { item: sash, state: open } }
        - inRoom: kitchen_garden
        - inRoom: forecourt
        - inRoom: roof
  say: "The cold air finds the soufflé. It sighs, like someone being told the price, and lies down in the dish. You dispose of the body. You will have to tell Mrs Pell."
  do: [{ removeItem: souffle }, { setFlag: souffle_lost }]
