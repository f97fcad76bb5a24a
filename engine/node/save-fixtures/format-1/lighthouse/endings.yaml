- {
    id: dawn,
    title: "First Light",
    win: true,
    text: "The ships come home.",
    when: { flag: lit },
  }
- { id: fog, title: "Fog", text: "Nobody hears." }
