intro: "The Corporation trains its clerks on the job. Seven short lessons follow; type “skip” to do without them."
steps:
  - instruction: "An inspection begins with looking. Type “look”."
    expect: look
    confirm: "That describes the room again, whenever you want it."
    hint: "Try “look”."
  - instruction: "Anything that is mentioned can be looked at closely. Type “examine lamp”."
    expect: examine
    minArgs: 1
    confirm: "Most clues are found that way. The short form is “x”."
    hint: "Try “examine lamp”."
  - instruction: "You will want that. Type “take lamp”."
    expect: take
    minArgs: 1
    confirm: "It is now Corporation property."
    hint: "Try “take lamp”."
  - instruction: "A good clerk keeps track of the stock. Type “inventory”."
    expect: inventory
    confirm: "The short form is “i”."
    hint: "Try “inventory”."
  - instruction: "To do the obvious thing with something, use it. Type “use lamp”."
    expect: use
    minArgs: 1
    confirm: "With the lamp lit you can go into dark places."
    hint: "Try “use lamp”."
  - instruction: "You get about by the compass. Type “north”."
    expect: go_direction
    confirm: "The short forms are “n”, “s”, “e” and “w”, and “u” and “d” for up and down."
    hint: "Try “north”, or any other way out of the room."
  - instruction: "Once you have seen a room, its name will take you back. Type “go to entrance hall”."
    expect: go_to_room
    confirm: "That works from anywhere in the house."
    hint: "Try “go to entrance hall”, or another room that you have seen."
closingTips: "You are now fully trained. You can also “read” and “drop” things, “talk to” people, “give” them things, and “use X on Y”. “map” shows where you have been and “quests” what is wanted of you. “save” keeps your place, “menu” leaves the game, and “help” lists the rest. Nothing you do can spoil the game, and dawn will wait for you.\n\nSomebody coughed just now, two rooms to the north."
