- id: wine_cellar
  name: "Wine Cellar"
  dark: { not: { flag: power_on } }
  darkDescription: "Cold air and a smell of corks. Light the lamp."
  description: "The bins are empty but for one bottle. He has been drinking the cellar against the Corporation’s timetable, and has judged it finely. A thick cable runs along the vault from the east, and there is a sound of lapping from the west."
  exits:
    up:
      to: dungeon
      when: [{ hasItem: lamp }, { hasLight: true }]
      blocked: "The dungeon is too dark to cross without a light. You need the lamp, in your hand and lit."
    east: engine_room
    west: cistern

- id: engine_room
  name: "Engine Room"
  picture: pictures/engine-room.svg
  dark: { not: { flag: power_on } }
  darkDescription: "Something large and oily shares the dark with you. Light the lamp."
  description:
    - when: { flag: power_on }
      text: "The generator is running, with a hum that you feel in your fillings. Water thunders down the pipe and through the turbine. The brass plate shines, and so do the tiles."
    - when: { flag: race_full }
      text: "Water thunders down the pipe and the turbine is spinning, but the generator gives nothing for it: there is an empty socket where its fuse should be. A brass plate shines against the tiles."
    - when: { flag: fuse_fitted }
      text: "The generator has its fuse, and wants only water. The turbine is still, and the pipe from the weir is dry. A brass plate shines against the tiles."
    - text: "A room of white tiles, kept like a chapel. The generator stands in the middle, with a brass plate on its flank and an empty socket where its fuse should be. It is coupled to a turbine, and the turbine to a dry pipe that comes in from the weir."
  exits:
    west: wine_cellar

- id: cistern
  name: "Cistern"
  dark: { not: { flag: power_on } }
  darkDescription: "There is deep water very near your feet. Light the lamp."
  description: "A brick quay runs beside black water, with a depth scale painted on the wall. The water is moving, which in a cistern it should not. It slides away south through an iron grille, into a tunnel where the roof leaks in ropes."
  exits:
    east:
      to: wine_cellar
      when: { not: { playerIn: punt } }
      blocked: "The punt is no good on bricks. Get out of it first."
    south:
      - to: culvert
        door: grille
        when:
          - { playerIn: punt }
          - { itemAt: { item: lamp, place: glass_case } }
          - { itemIs: { item: lamp, state: switchedOn } }
          - { not: { itemIs: { item: glass_case, state: open } } }
        say: "You shove off. The leaks drum on your head and on the glass, and the flame stands perfectly still."
      - blocked:
          - when: { not: { playerIn: punt } }
            text: "The water is nine feet deep, and you are not. You would have to get into the punt."
          - when: { not: { itemAt: { item: lamp, place: glass_case } } }
            text: "The tunnel is pitch dark, and those leaks would drown a bare lamp in a moment. The punt has a glass case on its bow for the purpose."
          - when: { not: { itemIs: { item: lamp, state: switchedOn } } }
            text: "The lamp is in the right place, but it would be more use lit."
          - text: "The glass case is open, and would fill like a jug. Close it first."

- id: culvert
  name: "Culvert"
  aliases: [tunnel]
  dark: true
  description: "The roof is so low that you move the punt by walking your hands along it. Bricks give way to bare limestone. Small white shrimps, who have never seen a light before, come up to see yours. The current draws south."
  exits:
    north: { to: cistern, door: grille }
    south: swallow
  reactions:
    - &stay_aboard
      verb: [exit, swim]
      say: "There is nothing to stand on for a long way down."
    - &keep_dry
      verb: open
      item: glass_case
      say: "With that coming through the roof? It is the only light for a quarter of a mile."
    - &hold_on
      verb: [drop, throw]
      say: "Whatever you let go of here, you will not see again. You hold on to it."

- id: swallow
  name: "The Swallow"
  aliases: [cavern, cave]
  picture: pictures/swallow.svg
  dark: true
  description:
    - when: { flag: dye_poured }
      text: "The whirlpool is now the green of a tram ticket, and so are the stalactites, and so are you. It goes on turning round the stump of the oak bung. The punt has nosed against a ledge."
    - text: "A cavern the size of Scarsby Town Hall, and better decorated. Under the stalactites the whole stream turns once round a whirlpool and goes down, past the stump of an enormous oak bung. The punt has nosed against a ledge. So this is where the water goes."
  exits:
    north: culvert
  reactions:
    - *stay_aboard
    - *keep_dry
    - *hold_on
    - { verb: listen, say: "The end of a bath, going on for ever." }
