- id: light
  title: "Light the Way"
  autoStart: true
  stages: [{ objective: "Turn the lens.", completion: { flag: lit } }]
