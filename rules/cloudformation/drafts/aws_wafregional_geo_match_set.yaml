Version: 1
Draft: true
ResourceType: {From: aws_wafregional_geo_match_set, To: AWS::WAFRegional::GeoMatchSet}
Properties:
  geo_match_constraint:
    To: GeoMatchConstraints
    Type: List
    Schema:
      type: Type
      value: Value
  name: Name
Attributes:
  id: {Value: ref()}
