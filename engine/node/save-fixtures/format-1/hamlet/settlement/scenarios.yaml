- id: meadow
  title: "The Meadow"
  description: "Room to grow."
  map:
    &map {
      rows: "........\n........\n..1.....\n........\n........",
      legend: { ".": grass },
    }
  seats:
    &seats [{ stock: { wood: 10 }, buildings: [hall], units: { worker: 1 } }]
- { id: feast, title: "The Feast", map: *map, seats: *seats }
