- id: home
  title: "Home"
  text: "All warm."
  when: { all: [{ inScenario: feast }, { buildings: hut }] }
