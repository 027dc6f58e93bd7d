version: 1
resources:
  Crate:
    examples:
      - title: Awkward in every way
        with:
          import:
            function: getCrate
            inputs: {crateId: "7"}
          shapes:
            resource: Crate
            inputs:
              weight: 2
              label: "\"\"\" */ \\ ` {{< x >}} $${HOME} \n é"
              sealed: false
              extra: [1, 2.5, true, {a b: [], c: {}}]
              from: ${import.label}
              note: ${import.note}
              finish: raw
              grid: [[1, 2], []]
              cube: [[[a]]]
              shelves: {top shelf: [{partNumber: x, parts: [{partNumber: y, parts: []}]}]}
              size: large
              lid: {kind: Nailed, nailCount: 8}
        inputs:
          weight: 0.5
          label: ${shapes.note}
          sealed: true
          extra: ${shapes.id}
          from: 100% {of} ${shapes.label} and ${import.note}
          finish: ${shapes.finish}
          grid: []
          cube: []
          shelves: {}
          size: 3
          lid: {kind: Hinged, hingeCount: 2}
