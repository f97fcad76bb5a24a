# A few of the engine's sentences, in the manor's own voice.
messages:
  # Dot has her own sentence in every room.
  follows: ""
  examineSelf: "{name}, Junior Clerk, Lands and Compensation. You were chosen for this because you were nearest the door."
  waited: "Time passes. It has until six."
  nothingFound: "You find nothing that need go on the form."
  attackPerson: "The Corporation has people for that, and they are solicitors."
  kiss: "Not while on duty."
  shoutAlone: "“Waterworks!” you call. It has never yet brought anyone running."
  jumpAlone: "You jump. It will take more than that."
