intro: "A lesson begins."
steps:
  [{ instruction: "Pick something up.", expect: take, confirm: "Well done." }]
