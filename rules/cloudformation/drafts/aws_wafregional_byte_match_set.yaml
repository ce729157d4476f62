Version: 1
Draft: true
ResourceType: {From: aws_wafregional_byte_match_set, To: AWS::WAFRegional::ByteMatchSet}
Properties:
  byte_match_tuples:
    To: ByteMatchTuples
    Type: List
    Schema:
      field_to_match:
        To: FieldToMatch
        Type: Map
        Schema:
          data: Data
          type: Type
      positional_constraint: PositionalConstraint
      target_string: TargetString
      text_transformation: TextTransformation
  name: Name
Attributes:
  id: {Value: ref()}
