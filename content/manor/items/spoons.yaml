- id: matthew
  name: "Matthew spoon"
  article: "the"
  tags: spoon
  location: bureau
  description: "St Matthew, the tax collector, with a purse. He has been among the unpaid bills, feeling at home."

- id: mark
  name: "Mark spoon"
  article: "the"
  tags: spoon
  description: "St Mark, pressed rather flat by chapter nineteen."

- id: luke
  name: "Luke spoon"
  article: "the"
  tags: spoon
  location: cabinet
  description: "St Luke, the physician. He is sticky, and smells of syrup of figs."

- id: john
  name: "John spoon"
  article: "the"
  tags: spoon
  location: creel
  description: "St John, the fisherman. Somebody has been using him for pike."

- id: judas
  name: "Judas spoon"
  article: "the"
  tags: spoon
  location: maiden
  description: "The thirteenth of the set. He is only plate."
