# He is only company: no puzzle depends on where he has got to.
- id: goose
  name: "the Bishop"
  aliases: [goose, gander, bird]
  pronoun: him
  location: lawn
  route:
    - lawn
    - churchyard
    - churchyard
    - lawn
    - lawn
    - forecourt
    - forecourt
    - lawn
  listing: "A large grey goose, known as the Bishop, is making his visitation."
  description: "A gander of great age and presence. He is the only party to the scheme who stands to gain by it."
  dialogue:
    - text:
        oneOf:
          - "He hears you out, and hisses."
          - "He looks at you with one eye and then, to be fair, with the other."
  reactions:
    - verb: give
      with: notices
      say: "He eats the part about the right of appeal."
    - verb: give
      with: cake
      say: "He takes the cake as no more than his due, and your cuff with it."
      do: { removeItem: cake }
    - verb: [take, touch, attack]
      say: "You have heard that they can break a man’s arm. He has heard it too."
    - { verb: ask, say: "He does not give interviews." }
