- id: bell
  name: "brass bell"
  location: taproom
  scenery: true
  description: "It calls the ferry."
  reactions:
    - { verb: pull, do: { end: crossing } }
- { id: lantern, name: "lantern", location: taproom, description: "Dented." }
- { id: basket, name: "basket", location: taproom, container: true }
- id: shutter
  name: "shutter"
  location: taproom
  fixed: true
  openable: true
- { id: oak, name: "oak log", location: yard, tags: [wood] }
- { id: ash, name: "ash log", location: yard, tags: [wood] }
