Version: 1
Draft: true
ResourceType: {From: aws_waf_sql_injection_match_set, To: AWS::WAF::SqlInjectionMatchSet}
Properties:
  name: Name
  sql_injection_match_tuples:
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
