# yaml-language-server: $schema=schemas/endings.json
# The game ends as soon as an ending's "when" holds.

- id: morning
  title: "Six O’Clock"
  win: true
  when: { questIs: { quest: wake, state: done } }
  text: "Forty pairs of shutters fly open. The sexton signs for his parcel in his nightshirt, and remarks that the post is early."
