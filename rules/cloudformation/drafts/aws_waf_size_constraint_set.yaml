Version: 1
Draft: true
ResourceType: {From: aws_waf_size_constraint_set, To: AWS::WAF::SizeConstraintSet}
Properties:
  name: Name
  size_constraints:
    To: SizeConstraints
    Type: List
    Schema:
      comparison_operator: ComparisonOperator
      field_to_match:
        To: FieldToMatch
        Type: Map
        Schema:
          data: Data
          type: Type
      size: Size
      text_transformation: TextTransformation
Attributes:
  id: {Value: ref()}
