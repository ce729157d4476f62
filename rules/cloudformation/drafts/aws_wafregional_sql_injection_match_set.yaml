Version: 1
Draft: true
ResourceType: {From: aws_wafregional_sql_injection_match_set, To: AWS::WAFRegional::SqlInjectionMatchSet}
Properties:
  name: Name
  sql_injection_match_tuple:
    To: SqlInjectionMatchTuples
    Type: List
    Schema:
      field_to_match:
        To: FieldToMatch
        Type: Map
        Schema:
          data: Data
          type: Type
      text_transformation: TextTransformation
Attributes:
  id: {Value: ref()}
