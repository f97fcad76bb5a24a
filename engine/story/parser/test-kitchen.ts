/** A small scene with something for most verbs. Its first room is the kitchen. */
export const kitchen = {
  rooms: `
- id: hall
  name: "Kitchen"
  description: "Copper pans hang over a cold range. A garden lies north."
  exits:
    north: garden
    up: { to: loft, name: "wooden ladder", description: "It looks sound." }
- { id: garden, name: "Garden", description: "Beans, mostly. A green door leads east, and a path runs south.", exits: { south: hall, east: shed } }
- { id: shed, name: "Potting Shed", exits: { west: garden } }
- { id: loft, name: "Loft", exits: { down: hall } }
`,
  items: `
- { id: lamp, name: "brass lamp", aliases: [lantern], location: hall, switchable: true, light: true, description: "Dented, but full." }
- { id: key, name: "iron key", location: hall }
- { id: apple, name: "apple", location: hall, edible: true }
- { id: red, name: "red ball", location: hall }
- { id: blue, name: "blue ball", location: hall }
- { id: hat, name: "cook's hat", location: hall, wearable: true }
- { id: table, name: "table", location: hall, fixed: true, supporter: true }
- { id: box, name: "box", location: hall, fixed: true, container: true, openable: true, open: true }
- { id: chest, name: "chest", location: hall, fixed: true, container: true, openable: true, locked: true, key: key }
- { id: ruby, name: "ruby", location: chest }
- { id: lamb, name: "lamb", location: shed }
- { id: spade, name: "spade", location: shed }
`,
  npcs: `
- id: mary
  name: "Mary"
  aliases: [cook]
  pronoun: her
  location: hall
  description: "Flour to the elbows."
  dialogue: [{ text: "“Mind the floor.”" }]
  reactions:
    - { verb: ask, words: [key], say: "“It fits the chest.”" }
    - { verb: give, with: apple, say: "“Lovely.”", do: { removeItem: apple } }
    - { verb: go, ordered: true, direction: north, say: "Mary goes out.", do: { moveNpc: { npc: mary, to: garden } } }
`,
};
