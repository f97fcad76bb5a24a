- id: garth
  name: "Miss Garth"
  aliases: [resident engineer]
  pronoun: her
  location: gates
  listing: "Miss Garth sits on the running board with a flask, looking at her dam."
  description: "Forty, in gumboots and a good hat. She is the only woman in the Institution of Water Engineers, and has had to be right every day for nineteen years."
  dialogue:
    - id: notices_thanks
      when: { questIs: { quest: notice, state: ready } }
      text: "“All four? Into their hands?”"
      do: { handInQuest: notice }
    - id: talk
      text:
        - when: { flag: dye_poured }
          text: "“The night watchman has just telephoned,” says Miss Garth. “He says the river below my dam has turned bright green, and he wishes to sign the pledge. Do you know anything about it?”"
        - when: { flag: power_on }
          text: "“I saw the lights,” says Miss Garth. “It’s a handsome thing, lit. I wish I hadn’t.”"
        - { text: "“Well, {name}?” says Miss Garth." }
      choices:
        - text: "I have the key."
          when: [{ flag: manor_secured }, { hasItem: key }]
          next: last_word
        - text: "I had the key a moment ago."
          when: [{ flag: manor_secured }, { not: { hasItem: key } }]
          say: "“Then it will be where you put it down.”"
        - text: "Mr Loame has sent you a report."
          when: [{ hasItem: report }, { flag: manor_secured }]
          next: report
        - text: "Mr Loame will be writing to you about the river."
          when: [{ flag: dye_poured }, { not: { hasItem: report } }]
          say: "“Then go and stand over him, and bring me what he writes.”"
        - text: "There are people living in there."
          when: { questIs: { quest: notice, state: open } }
          next: notices_offer
        - text: "Does it have to be this valley?"
          id: why_here
          once: true
          say: "“There are ninety thousand people in Scarsby and one tap to a street. We had typhoid in Canal Row in 1911. I was fourteen, and I had two sisters.” She screws the top back on the flask. “It has to be some valley.”"
        - text: "Couldn’t I simply sign to say it’s empty?"
          when: { not: { flag: manor_secured } }
          next: false_return
        - text: "Nothing to report yet."
          say: "She goes back to her dam."
    - id: notices_offer
      entry: false
      text: "“Then they must be served. In person, each of them, or it’s no good in law. We’ve posted enough notices; I expect they’re on the hall table.”"
      do: { offerQuest: notice }
      choices:
        - text: "I’ll serve them."
          say: "“Be civil. It’s their house until six.”"
          do: { acceptQuest: notice }
        - { text: "One thing at a time.", next: talk }
    - id: false_return
      entry: false
      text: "“You could. I should have to believe you, and we’d be home by ten.” She holds out the form, and looks at the smoke from the kitchen chimney. “Is it empty, {name}?”\n\n*This would end the story.*"
      choices:
        - text: "No. I’ll go back in."
          say: "“Yes,” she says. “I thought you might.”"
        - { text: "Quite empty. (Sign.)", do: { setFlag: signed_falsely } }
    - id: last_word
      entry: false
      text:
        - when: { questIs: { quest: your_move, state: done } }
          text: "“Then I can telephone the valve house, and we’ll fetch them out. Is there anything left undone? There’s no coming back for it.”\n\n*This would end the story.*"
        - text: "“Then I can telephone the valve house, and we’ll fetch them out.” She nods at the hill. “Somebody up there has been flashing a lamp at this house all night. Is there anything left undone? There’s no coming back for it.”\n\n*This would end the story.*"
      choices:
        - text: "Give me a little longer."
          say: "“Dawn is at six. I have known it later.”"
        - { text: "Nothing. Close the dam.", do: { setFlag: leaving } }
    - id: report
      entry: false
      text: "She reads it by the headlamp, twice. “If this is right, I can fill to that doorstep and not an inch more. A third of what I promised.” She folds it very small. “Nobody has seen this but you. If you tell me it’s sound, I’ll act on it.”\n\n*This would end the story.*"
      choices:
        - text: "Let me see to a few things first."
          say: "She gives it back. “Don’t be three years.”"
        - { text: "It’s sound. I saw the hole.", do: { setFlag: reprieved } }
  reactions:
    - verb: [give, show]
      with: [key, report]
      say: "“Not like a bus ticket, {name}. Talk to me, and we’ll do it properly.”"
    - verb: give
      with: notices
      say: "“I’m the one person in this valley who wants to leave it.”"
    - verb: give
      with: cake
      say: "“Is this a bribe?” She eats it. “It’s a good one.”"
      do: { removeItem: cake }
    - { verb: [give, show], say: "“Is it the key? Then no.”" }
    - verb: ask
      words: [dam, reservoir, water, flood]
      say: "“It will be there in five hundred years, and nobody will give it a thought. That’s the idea.”"
    - verb: ask
      words: [key, by-law, bylaw, lights, power]
      say: "“Lights, then key, then home. He has his own generator somewhere below.”"
    - verb: ask
      words: [mr loame, loame]
      say: "“The best surveyor I ever had. I’ve been signing his time sheets. I don’t know why.”"
    - verb: ask
      words: [old man, thrale]
      say: "“He came to see the dam in a false beard, and found a mistake in the spillway. I’d have liked to work for him.”"
    - verb: ask
      words: [hill, spark, light]
      say: "“High Intake. It’s above the line, so it’s no business of ours.”"
    - { verb: ask, say: "“Put it in a memorandum.”" }
    - verb: any
      ordered: true
      say: "“I think you have the chain of command upside down.”"
