- id: taproom
  name: "Taproom"
  description: "Wet coats steam along the wall, under a *very* old **brass bell**. <b>No credit</b>, says a sign."
  exits:
    north: yard
    up: loft
- id: yard
  name: "Yard"
  description: "Rain drums on the woodshed."
  picture: "yard at night.svg"
  exits:
    south: taproom
    in: shed
- id: shed
  name: "Woodshed"
  description: "It smells of bark."
  exits:
    out: yard
- id: loft
  name: "Loft"
  description: "A chute for sacks runs down to the yard."
  exits:
    down: taproom
    chute: yard
