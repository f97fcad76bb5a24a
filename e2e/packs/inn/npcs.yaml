- id: landlady
  name: "landlady"
  pronoun: her
  location: taproom
  description: "She is counting mugs."
  dialogue:
    - id: greeting
      text: "“You will be wanting a bed.”"
      choices:
        - { text: "Any news of the ferry?", next: news }
        - { text: "I will stay for good.", do: { end: lodger } }
        - { text: "Goodbye." }
    - id: news
      entry: false
      text: "“It comes when the bell is pulled.”"
      choices:
        - { text: "Thank you." }
