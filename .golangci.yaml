version: "2"
run:
  allow-parallel-runners: true
linters:
  default: standard
  enable:
    - bodyclose
    - errorlint
    - gocritic
    - lll
    - misspell
    - modernize
    - nilerr
    - revive
    - unconvert
    - unparam
  settings:
    lll:
      tab-width: 4
  exclusions:
    presets:
      - std-error-handling
    rules:
      # A struct tag cannot be wrapped.
      - linters: [lll]
        source: '`(json|yaml):"'
formatters:
  enable:
    - gofmt
    - goimports
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
