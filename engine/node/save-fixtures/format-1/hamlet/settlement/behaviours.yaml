- id: work
  tree:
    first:
      - steps: [findSiteToBuild, walkToWork, build]
      - steps:
          [findSiteToSupply, walkToSource, pickUp, walkToDestination, putDown]
      - rest
