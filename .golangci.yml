version: "2"
linters:
  default: standard
  enable:
    - bodyclose
    - errorlint
    - misspell
    - nilerr
    - unconvert
  settings:
    misspell:
      ignore-rules:
        - retrive # the alicloud provider's own spelling
  exclusions:
    presets:
      - std-error-handling
