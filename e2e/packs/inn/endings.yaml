- id: crossing
  title: "The Crossing"
  win: true
  text: "The ferry comes out of the rain."
- id: lodger
  title: "The Lodger"
  win: false
  text: "You never do cross the river."
