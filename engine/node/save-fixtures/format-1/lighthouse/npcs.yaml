- id: keeper
  name: "keeper"
  location: kitchen
  dialogue:
    - id: greeting
      text: "Cold night."
      choices: [{ text: "Can I help?" }, { text: "Goodbye." }]
