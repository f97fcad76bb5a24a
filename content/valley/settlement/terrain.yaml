# From the lowest to the highest: each is drawn over the edges of those before it.
- id: water
  name: "Water"
  colour: "#4a9cbd"
  blocked: true
  sprites:
    - settlement/sprites/terrain/water-1.svg
    - settlement/sprites/terrain/water-2.svg
    - settlement/sprites/terrain/water-3.svg
    - settlement/sprites/terrain/water-4.svg

- id: ford
  name: "Ford"
  colour: "#86c4c6"
  unbuildable: true
  sprites:
    - settlement/sprites/terrain/ford-1.svg
    - settlement/sprites/terrain/ford-2.svg
    - settlement/sprites/terrain/ford-3.svg

- id: sand
  name: "Sand"
  colour: "#e8d197"
  rim: "#f7f1d6"
  sprites:
    - settlement/sprites/terrain/sand-1.svg
    - settlement/sprites/terrain/sand-2.svg
    - settlement/sprites/terrain/sand-3.svg

- id: marsh
  name: "Marsh"
  colour: "#6f9a62"
  unbuildable: true
  sprites:
    - settlement/sprites/terrain/marsh-1.svg
    - settlement/sprites/terrain/marsh-2.svg
    - settlement/sprites/terrain/marsh-3.svg
    - settlement/sprites/terrain/marsh-4.svg

- id: grass
  name: "Grass"
  colour: "#8dba55"
  rim: "#6f9c45"
  sprites:
    - settlement/sprites/terrain/grass-1.svg
    - settlement/sprites/terrain/grass-2.svg
    - settlement/sprites/terrain/grass-3.svg
    - settlement/sprites/terrain/grass-4.svg

- id: meadow
  name: "Meadow"
  colour: "#a5c75f"
  sprites:
    - settlement/sprites/terrain/meadow-1.svg
    - settlement/sprites/terrain/meadow-2.svg
    - settlement/sprites/terrain/meadow-3.svg
    - settlement/sprites/terrain/meadow-4.svg

- id: crag
  name: "Crag"
  colour: "#80766e"
  rim: "#4f4545"
  blocked: true
  sprites:
    - settlement/sprites/terrain/crag-1.svg
    - settlement/sprites/terrain/crag-2.svg
    - settlement/sprites/terrain/crag-3.svg
    - settlement/sprites/terrain/crag-4.svg
