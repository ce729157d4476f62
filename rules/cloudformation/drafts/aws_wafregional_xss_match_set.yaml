Version: 1
Draft: true
ResourceType: {From: aws_wafregional_xss_match_set, To: AWS::WAFRegional::XssMatchSet}
Properties:
  name: Name
  xss_match_tuple:
    To: XssMatchTuples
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
