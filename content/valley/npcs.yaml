- id: hob
  name: "Hob"
  aliases: [boatman]
  pronoun: him
  location: beach
  listing: "Hob stands by the boat with his hands in his armpits."
  description: "He has expected to drown every day for forty years, and the disappointment has told on him."
  dialogue:
    - id: cargo
      when: { not: { flag: unloaded } }
      text: "“There’s a raft of our stuff still out on the bar,” says Hob, “and time for one trip before the tide has it. I can bring the planks, or the seed corn. Or there’s your cousin Perrin, who’s sitting on them. He can swim, he says, but he’d land in the next county.”"
      choices:
        - text: "The planks. (More wood.)"
          say: "He wades out and comes back with them. Perrin waves, and sets off for the next county."
          do: [{ setFlag: saved_planks }, { setFlag: unloaded }]
        - text: "The seed corn. (More food.)"
          say: "He wades out and comes back with it on his head. Perrin waves, and sets off for the next county."
          do: [{ setFlag: saved_corn }, { setFlag: unloaded }]
        - text: "Perrin, I suppose. (Another worker.)"
          say: "“Family,” says Hob, as one might say *damp*, and goes and gets him."
          do: [{ setFlag: saved_cousin }, { setFlag: unloaded }]
    - id: beaten
      when:
        any:
          - scenarioIs: { scenario: landing, state: lost }
          - scenarioIs: { scenario: reckoning, state: lost }
      text: "“She might float,” says Hob. “I’ve put a patch on the patch. Or you can go up and ring that bell, and we’ll all start again from where we did before. They’d come, you know. I’ve told them not to.”"
      choices:
        - text: "We start again."
          say: "“I thought we would,” he says bitterly, and puts down the bailer."
        - { text: "Launch the boat.", next: launch }
    - id: launch
      entry: false
      text: "“For good, is that?”\n\n*This would end the story.*"
      choices:
        - { text: "No. Not yet.", say: "He nods, and looks at the weather." }
        - { text: "For good.", do: { end: back_to_the_boat } }
    - id: speech
      when:
        [
          { flag: warned },
          { not: { flag: roused } },
          { not: { scenarioIs: { scenario: reckoning, state: won } } },
        ]
      text: "“They’re saying you ought to make a speech,” says Hob. “I’m only passing it on.”"
      choices:
        - text: "Get up on the boat, and make one."
          when: { flag: assessed }
          say: "You tell them what they have built, item by item, and who carried it. It is not much of a speech, but they remember the market, and it is all true. There is a rustle behind the hedge."
          do: { setFlag: roused }
        - text: "Would they listen?"
          when: { not: { flag: assessed } }
          say: "“If you’d got them the charter, they might. You have to win something before you can be dull at people.”"
        - { text: "Later.", say: "“That’s what I said you’d say.”" }
    - id: idle
      text:
        - when: { scenarioIs: { scenario: reckoning, state: won } }
          text: "“Well, we’ve won,” says Hob. “Now there’ll be no getting away from the place.”"
        - when: { scenarioIs: { scenario: landing, state: won } }
          text: "“I’ve been given a garden,” says Hob. “Things keep coming up in it.”"
        - text: "“They’ve all wandered off to look at things,” says Hob. “You’ll want to ring something. Have the rope, if it helps. It’s not as if she’s going anywhere.”"
    - id: stranger
      entry: false
      text: "“There’s a shepherd at the edge of the trees,” says Hob. “Not one of ours. She’s been counting our chimneys, and she looks half starved. Do I give her something, or do I give her something to think about?”"
      choices:
        - text: "Give her a loaf and a cheese. (10 food.)"
          say: "She takes them without a word, and goes off towards the ridge."
          do:
            - setFlag: fed_shepherd
            - addStock: { resource: food, amount: -10 }
        - text: "See her off."
          say: "She goes, at her own pace, towards the ridge."
  reactions:
    - {
        verb: ask,
        words: [boat, sea, tide],
        say: "“She got us here. I don’t say she meant to.”",
      }
    - {
        verb: ask,
        words: [bell, rope, hall],
        say: "“Tie a rope on it and pull. It’s the same as a boat, only it stays up.”",
      }
    - {
        verb: ask,
        words: [valley, harrow],
        say: "“Good soil, good water, good timber, and nobody here. Doesn’t that worry you?”",
      }

- id: quill
  name: "Master Quill"
  aliases: [assessor, clerk]
  pronoun: him
  listing: "Master Quill, of the Crown Survey, has spread his map on the lid of the well."
  description: "A long, damp man with ink on his lip. He has put four hundred places on the map, and would not live in any of them."
  dialogue:
    - id: fair_copy
      when: { scenarioIs: { scenario: reckoning, state: won } }
      text: "“I have it all in pencil,” says Master Quill. “I always leave a place in pencil until somebody has tried to burn it down. Shall I ink it?”\n\n*This would end the story.*"
      choices:
        - { text: "Let me walk round once more.", say: "He wipes the pen." }
        - { text: "Ink it.", do: { setFlag: inked } }
    - id: news
      when: { not: { flag: sold_twice } }
      text: "“The Crown thanks you for your fifty,” says Master Quill. “It also thanks one Aldith, of the Ridge, for hers. There is one charter to a valley. It is thought to have been an oversight, and the money has been spent.”"
      choices:
        - { text: "Then who gets it?", next: terms }
        - {
            text: "That is robbery.",
            say: "“It is revenue. Robbery is when there is no receipt.”",
            next: terms,
          }
    - id: terms
      entry: false
      text: "“Whoever shows me a town by Michaelmas, up on the Crown’s road, where I need not get my feet wet. A town is a market, a library and some takings.” He lowers his voice. “The woman is at the ford, and will propose sharing. It would mean a hyphen. If you were to refuse her, I could find you sixty in gold.”"
      do: { setFlag: sold_twice }
    - id: idle
      text:
        - when: { flag: warned }
          text: "“Captain Crake’s claim is perfectly good,” says Master Quill, “for as long as he has a hall in the valley to make it from. I mention that as a point of law.”"
        - when: { scenarioIs: { scenario: market_day, state: won } }
          text: "“I have sent the name to be printed,” says Master Quill. “It will be read by all sorts of people. I believe there is one on the beach.”"
        - when: { scenarioIs: { scenario: market_day, state: lost } }
          text: "“You will appear as *outlying dwellings*,” says Master Quill. “There is somebody asking for you on the beach.”"
        - text: "“Michaelmas,” says Master Quill. “It is the one with the goose.”"
    - id: sample
      entry: false
      text: "Master Quill has come over with his stool. “It is usual, at about this stage, for the assessor to be given lunch. It has no effect on the assessment. It has been known to affect where he leaves the Crown’s spare timber.”"
      choices:
        - text: "Give him lunch. (20 food, for 40 wood.)"
          when: { stock: { resource: food, atLeast: 20 } }
          say: "He eats like a heron. Afterwards there is a stack of planks behind the hall."
          do:
            - addStock: { resource: food, amount: -20 }
            - addStock: { resource: wood, amount: 40 }
        - text: "We are rather busy."
          say: "He writes down *busy*, which as it happens is in your favour."
          do: { addXp: 10 }
  reactions:
    - {
        verb: ask,
        words: [charter, crown],
        say: "“It entitles you to be taxed directly.”",
      }
    - {
        verb: ask,
        words: [map, hyphen],
        say: "“A hyphen has to be ruled. I have to get out the ruler.”",
      }

- id: aldith
  name: "Aldith"
  aliases: [shepherd]
  pronoun: her
  listing: "Aldith of the Ridge is standing in the middle of the ford, so as not to be visiting."
  description: "Small, weathered and upright, like a gatepost. She brought thirty people over the pass in February, and still has thirty."
  dialogue:
    - id: early
      when: { not: { flag: sold_twice } }
      text: "“Go and hear it from the man with the map,” says Aldith. “I want to see your face afterwards.”"
    - id: offer
      when: { not: { any: [{ flag: pact }, { flag: feud }] } }
      text:
        - when: { flag: fed_shepherd }
          text: "You have seen her before, at the edge of the trees. “It was a good cheese,” says Aldith. “So I’ll say this once. I’ve masons and no harbour, and you’ve a harbour and walls like porridge. One charter, both names. Or we can race, and one of us can be sorry.”"
        - text: "“So you’re the other fifty,” says Aldith. “I’ll say this once. I’ve masons and no harbour, and you’ve a harbour and walls like porridge. One charter, both names. Or we can race, and one of us can be sorry.”"
      choices:
        - text: "Both names. (Her masons and her stone.)"
          say: "She spits on her hand. It is like shaking a root. “Yours can go first,” she says. “People only remember the end.”"
          do: { setFlag: pact }
        - text: "Harrow stands alone. (Quill’s gold.)"
          say: "“Well, that’s clear,” says Aldith. “I’ll still sell to you. I’ll just enjoy it more.”"
          do: { setFlag: feud }
        - { text: "I must think.", say: "“Do. My feet are going numb.”" }
    - id: help
      when:
        [
          { flag: warned },
          { not: { flag: ridge_rides } },
          { not: { scenarioIs: { scenario: reckoning, state: won } } },
        ]
      text: "“I’ve seen him,” says Aldith. “It’s Harrow that’s in his book, not the Ridge. I could sit up there and watch.”"
      choices:
        - text: "We shook hands on both names."
          when: { flag: pact }
          say: "“So we did. I was wondering if you’d have the face.” She whistles, and something whinnies on the hill."
          do: { setFlag: ridge_rides }
        - text: "You owe me a cheese."
          when: [{ flag: feud }, { flag: fed_shepherd }]
          say: "She is silent for some time. “Four horses,” she says. “And then we’re quits, and I never want to hear about it again.”"
          do: { setFlag: ridge_rides }
        - text: "Will you help us?"
          when: [{ flag: feud }, { not: { flag: fed_shepherd } }]
          say: "“Harrow stands alone,” says Aldith. “I thought it was very well put.”"
        - { text: "It is a good view, I hear.", say: "“It is.”" }
    - id: idle
      text:
        - when: { scenarioIs: { scenario: reckoning, state: won } }
          text: "“That was untidy,” says Aldith, “but I’ve seen it done worse.” It is believed on the Ridge that she once said as much to her husband."
        - when: { flag: ridge_rides }
          text: "“They’ll come when they hear the bell. Spears stop horses, mind, so send mine at the archers.”"
        - text: "“Haven’t you a bell to ring?” says Aldith."

- id: marl
  name: "Goody Marl"
  aliases: [old woman]
  pronoun: her
  listing: "Goody Marl sits on a barrel, with both hands on her stick."
  description: "Eighty, and packed small for travelling. She looks at everything as if checking it against a list."
  dialogue:
    - id: warning
      when: { not: { flag: warned } }
      text: "“I heard that bell from across the bay,” says Goody Marl, “and I thought, some fool’s gone and got us put back on the map. Did you never wonder why we left?”"
      choices:
        - { text: "Plague?", say: "“We’d have stayed for plague.”", next: debt }
        - { text: "Why did you?", next: debt }
    - id: debt
      entry: false
      text: "“We borrowed a plough from a man named Crake. The interest doubled every year; he cut it on the post at the ford. When it came to more than the valley, we stacked the benches and went where he couldn’t find us.” She points east with the stick. “That drum’s his grandson. He takes the *Gazette*.”"
      do: { setFlag: warned }
      choices:
        - {
            text: "What became of the plough?",
            say: "“It was never any good.”",
            next: idle,
          }
        - {
            text: "We are not leaving.",
            say: "“No,” she says. “I said that. I was outvoted.”",
            next: idle,
          }
    - id: idle
      text:
        - when: { scenarioIs: { scenario: reckoning, state: won } }
          text: "“Sixty years,” says Goody Marl, “and it only wanted hitting.”"
        - text: "She looks you over. “Well? You’ll want friends, and you’ll want iron, and then you’ll want to ring that bell.”"
      choices:
        - text: "Is this your note?"
          when: [{ hasItem: note }, { not: { flag: told_of_spears } }]
          next: spring
        - text: "Did you leave anything behind?"
          when: [{ not: { hasItem: note } }, { not: { flag: told_of_spears } }]
          say: "“I left a note, in the store. If anybody had troubled to mend the roof and bring it me, I might think they were the sort to be told things.”"
        - { text: "Rest there a while.", say: "“I mean to.”" }
    - id: spring
      entry: false
      text: "She holds it a long way off, and then close. “I didn’t say which spring,” she says, and has to see to her nose.\n\n“You mended my roof. Go and lift the hearthstone in the hall. Three of us were for fighting, and we greased them well.”"
      do: [{ removeItem: note }, { setFlag: told_of_spears }]
  reactions:
    - verb: [give, show]
      with: note
      when: { flag: warned }
      do: { talk: { person: marl, line: spring } }
    - verb: [give, show]
      with: note
      say: "“Presently. I’ve come a long way to say something.”"
    - {
        verb: ask,
        words: [crake, debt, plough],
        say: "“They’re a family that keeps things. Receipts, mostly.”",
      }

# He is only ever met in The Reckoning.
- id: crake
  name: "Captain Crake"
  pronoun: him
  dialogue:
    id: terms
    text: "A man in a beautiful coat rides into the ford under a white flag, and opens a ledger. “One plough,” he calls, “and sixty years. I make it rather more than there is. But I am not hard, and I will take twenty in gold on account, and lend you some iron at the usual rate.”"
    choices:
      - text: "Pay, and take the iron. (20 gold, for 40 iron.)"
        when: { stock: { resource: gold, atLeast: 20 } }
        say: "He writes it down. He attacks just the same, but you have the iron, and your name is in a book."
        do:
          - setFlag: borrowed
          - addStock: { resource: gold, amount: -20 }
          - addStock: { resource: iron, amount: 40 }
      - text: "Come and collect it."
        say: "There is a cheer from behind you, and a turnip goes over."
        do: { addXp: 10 }
