- { id: lamp, name: "lamp", location: hall, description: "Dented." }
- {
    id: bell,
    name: "bell",
    location: hall,
    fixed: true,
    reactions: { verb: pull, do: { end: fog } },
  }
- {
    id: lens,
    name: "lens",
    location: gallery,
    fixed: true,
    reactions: { verb: turn, do: { setFlag: lit } },
  }
