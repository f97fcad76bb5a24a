# What units do when they have no order. A tree runs from the top again and
# again, so the order of a `first` list is the order of a worker's priorities.
- id: worker
  tree:
    first:
      - flee
      - steps:
          - hasLoad
          - first: [{ steps: [findRoom, { use: deliver }] }, rest]
      - steps: [findSiteToBuild, walkToWork, build]
      - steps: [findSiteToSupply, { use: fetch }]
      - steps: [findDeposit, walkToWork, gather, { use: deliver }]
      - steps: [findRound, walkToWork, produce]
      - findWorkplace
      - steps: [findInputToFetch, { use: fetch }]
      - steps: [findGoodsToStore, { use: fetch }]
      - rest

- id: fetch
  tree: { steps: [walkToSource, pickUp, { use: deliver }] }

- id: deliver
  tree: { steps: [walkToDestination, putDown] }

- id: cart
  tree: { first: [trade, rest] }

- id: idle
  tree: rest
