- {
    id: hall,
    name: "Hall",
    radius: 20,
    stores: 50,
    housing: 4,
    cost: { wood: 20 },
  }
- { id: hut, name: "Hut", housing: 2, cost: { wood: 2 }, buildTime: 1 }
