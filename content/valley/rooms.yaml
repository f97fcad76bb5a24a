- id: beach
  name: "Harrow Beach"
  description:
    - when: { scenarioIs: { scenario: reckoning, state: lost } }
      text: "The whole town is sitting on the shingle with its bundles, not looking at the boat. Smoke comes over from the green, to the north."
    - when: { scenarioIs: { scenario: landing, state: won } }
      text: "There are nets drying now, and a path worn north to the green. The boat is where you left it, with a hen sitting in the bows."
    - text: "Grey shingle, a line of weed, and a storehouse with a tree looking out of it. The boat lies where the last wave put her. Something that was once a path goes north."
  exits:
    north: green
    south: { blocked: "That is the sea. You have only just got out of it." }

- id: green
  name: "The Green"
  description:
    - when: { scenarioIs: { scenario: reckoning, state: lost } }
      text: "Crake’s men have been through, and have chalked a price on everything that they could not lift. What is left of the hall is north, the ford east and the beach south."
    - when: { scenarioIs: { scenario: landing, state: won } }
      text: "The nettles have been beaten back as far as the well, and there is washing on what used to be the forest. The hall is north, the ford east and the beach south."
    - text: "An acre of nettles with a well in it. Humps in the ground show where the houses stood, in two neat rows. The hall is north, the beach south, and you can hear a river to the east."
  exits: { north: moot_hall, south: beach, east: crossing }

- id: moot_hall
  name: "The Hall"
  description:
    - when:
        any:
          - scenarioIs: { scenario: landing, state: lost }
          - scenarioIs: { scenario: reckoning, state: lost }
      text: "It is more of a hearth than a hall just now. The bell has been hung from two oars and a rafter. It could all go up again, if anyone called the people together. The green is south."
    - when: { scenarioIs: { scenario: landing, state: won } }
      text: "Swept, limewashed and smelling of wet dog. The benches have been pulled up to the hearth, under the bell. The green is south."
    - text: "Whoever left here stacked the benches first, and swept the hearth. High in the rafters hangs a bell. The green is south."
  exits: { south: green }

- id: crossing
  name: "The Ford"
  description:
    - when: { scenarioIs: { scenario: reckoning, state: won } }
      text: "The river has been through Crake’s ledger, and is hanging the pages on the willows. The green is west."
    - when: { flag: warned }
      text: "The river runs ankle deep over brown stones. Beyond the crag there is more smoke than there was, and somebody is practising the drum. The green is west."
    - text: "The river runs ankle deep over brown stones, between willows. On the far side a crag goes up to a long ridge. A post stands in midstream, and the green is west."
  exits:
    west: green
    east:
      blocked: "You are wanted on this side. You can tell, because somebody is shouting your name."
