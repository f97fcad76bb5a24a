- id: restore_power
  title: "Wake the House"
  description: "Miss Garth wants the key, and By-law 40 wants the lights on first."
  autoStart: true
  stages:
    - id: power
      objective: "Get the power on."
      completion: { flag: power_on }
      onComplete: { addXp: 25 }
    - id: key
      objective: "Earn the Old Man’s brass key."
      completion: { hasItem: key }
  onComplete:
    - setFlag: manor_secured
    - addXp: 35
    - say: "That is all you were sent for. You could take it to Miss Garth at the gates, and be in bed by midnight."

- id: your_move
  title: "Your Move"
  description: "Somebody on the hill has been waiting eleven years for an answer."
  autoStart: true
  requires: restore_power
  stages:
    - id: signal
      objective: "Take someone who knows Morse to the top of the tower."
      completion: { flag: signal_read }
      onComplete: { addXp: 15 }
    - id: reason
      objectives:
        - id: letter
          text: "Search Mrs Thrale’s room for her side of it."
          completion: { flag: letter_found }
        - id: resign
          text: "Give the Old Man a reason to finish the game."
          completion: { flag: resigned }
      onComplete: { addXp: 25 }
    - id: send
      objective: "Have Dot send his answer from the tower."
      completion: { flag: reply_read }
    - id: reply
      objective: "Give the Old Man her message."
      completion: { flag: your_move_done }
  onComplete: { addXp: 50 }

- id: notice
  title: "Notice to Quit"
  description: "Give one of the notices from the hall table to each occupant, then tell Miss Garth."
  offered: true
  handIn: garth
  objectives:
    - id: old_man
      text: "Serve the owner."
      completion: { flag: served_old_man }
    - id: pell
      text: "Serve whoever is cooking."
      completion: { flag: served_pell }
    - id: loame
      text: "Serve whoever is doing sums upstairs."
      completion: { flag: served_loame }
    - id: dot
      text: "Serve whoever is in the attics."
      completion: { flag: served_dot }
  onComplete:
    - say: "You tell her what each of them did with it. Miss Garth writes *Duly served* four times, and her mouth is not quite steady. “Loame’s *alive*?” she says. “In a *bath*?”"
    - addXp: 20

- id: spoons
  title: "The Missing Apostles"
  description: "Mrs Pell will not leave with the silver short. Each spoon has gone back to its old trade."
  handIn: pell
  objectives:
    - id: evangelists
      text: "Find Matthew, Mark, Luke and John."
      event: spoon_found
      count: 4
    - id: judas
      text: "Find Judas, where he deserves to be."
      completion: { hasItem: judas }
      optional: true
  onComplete:
    - say: "Mrs Pell breathes on each evangelist, rubs him on her apron and drops him into the rack. “Twelve,” she says. “Let them say what they like now.”"
    - removeItem: matthew
    - removeItem: mark
    - removeItem: luke
    - removeItem: john
    - addXp: 30
    - if:
        when: { hasItem: judas }
        then:
          - say: "She considers Judas. “Go on, then. Nobody should drown.”"
          - removeItem: judas
          - addXp: 10

- id: supper
  title: "A Rising Matter"
  description: "Mrs Pell’s soufflé must get from the kitchen to the library without meeting a draught."
  handIn: pell
  failWhen: { flag: souffle_lost }
  objectives:
    - id: serve
      text: "Give the Old Man his soufflé, still standing."
      completion: { flag: souffle_served }
  onComplete:
    - say: "You tell her that he finished it. “What, the last inch?” She turns round and does something to the range that it does not need. “Well,” she says. “It’s only eggs.”"
    - addXp: 25

- id: character
  title: "A Good Character"
  description: "The Station Hotel wants it in writing, and Mrs Pell will not ask."
  requires: [spoons, supper]
  handIn: pell
  objectives:
    - id: written
      text: "Get the Old Man to write Mrs Pell a character."
      completion: { hasItem: reference }
  onComplete:
    - say:
        - when: { flag: wrote_warmly }
          text: "She reads it at arm’s length, and then close to. “They’re not having this,” she says, and puts it down the front of her apron. “They can take me on trust.” Then she lifts the cat out of the packing case."
        - text: "“‘Sober, honest and right,’” she reads. “He might have said so at the time.” But she reads it again, and then she lifts the cat out of the packing case."
    - removeItem: reference
    - removeItem: cat
    - addXp: 30

- id: bees
  title: "Telling the Bees"
  description: "The hives are in the orchard, beyond the kitchen garden. The veil is in the attic."
  handIn: old_man
  objectives:
    - id: veil
      text: "Wear Mrs Thrale’s veil."
      completion: { itemIs: { item: veil, state: worn } }
    - id: hives
      text: "Knock on each hive and break the news."
      event: hive_told
      count: 3
  onComplete:
    - say: "You say that they took it quietly. “They would,” says the Old Man. “I never told them she had gone, you know. I said she was out.” He clears his throat. “Thank you.”"
    - addXp: 30

- id: keepsakes
  title: "Things That Won’t Pack"
  description: "Dot wants a spare person to remember them."
  handIn: dot
  objectives:
    - id: bell
      text: "Ring the bell in the churchyard."
      completion: { flag: rang_bell }
    - id: linen
      text: "Smell the sheets in the linen room."
      completion: { flag: smelt_linen }
    - id: banister
      text: "Slide down the banister from the landing."
      completion: { flag: rode_banister }
    - id: apple
      text: "Eat one of the apples in the orchard."
      completion: { flag: ate_apple }
      optional: true
  onComplete:
    - say: "You shut your eyes. They are all there. Dot ticks them off and has you sign. “Now you’re not allowed to die,” she says, “without telling somebody.”"
    - addXp: 25
    - if:
        when: { flag: ate_apple }
        then:
          - { say: "You show her the pips, and are promoted to corporal." }
          - { addXp: 10 }

- id: gauges
  title: "The Missing Third"
  description: "More rain falls on the valley than comes out of it, and Mr Loame cannot leave until he knows why."
  handIn: loame
  objectives:
    - id: rain
      text: "Read the rain gauge in the kitchen garden."
      completion: { flag: read_rain }
    - id: weir
      text: "Read the gauge board at the weir."
      completion: { flag: read_weir }
    - id: cistern
      text: "Read the depth scale in the cistern."
      completion: { flag: read_cistern }
  onComplete:
    - say: "He works it through on the last clean tile, and sits looking at the answer. “It isn’t my arithmetic,” he whispers. “It never was. Oh, that’s much worse. Do ask me where it goes.”"
    - addXp: 25

- id: green_water
  title: "Where the Water Goes"
  description: "The tunnel from the cistern needs the brass key, the punt and a dry lamp."
  requires: gauges
  handIn: loame
  objectives:
    - id: find
      text: "Follow the water from the cistern."
      completion: { visited: swallow }
    - id: dye
      text: "Tip Mr Loame’s dye in where it goes down."
      completion: { flag: dye_poured }
  onComplete:
    - say: "He asks how high the hole lies, does one small sum, and writes one sentence on a clean sheet. “It needn’t be drowned at all,” he says. “It *can’t* be. Would you take this to Miss Garth? I’ll follow when I’ve shaved.”"
    - giveItem: report
    - addXp: 50
