Version: 1
ResourceType: {From: random_shuffle, To: Custom::Random}
Helper: {Kind: generate}
Constants: {What: shuffle}
Properties:
  input: Input
  result_count: Count
  keepers: Keepers
  seed: {Unsupported: the provider would give one certain order for it}
Attributes:
  result: {Value: 'split("\n", att("Lines"))'}
  id: {Value: '"-"'}
