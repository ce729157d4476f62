Version: 1
ResourceType: {From: random_integer, To: Custom::Random}
Helper: {Kind: generate}
Constants: {What: integer}
Properties:
  min: Min
  max: Max
  keepers: Keepers
  seed: {Unsupported: the provider would give one certain number for it}
Attributes:
  result: Result
  id: Result
