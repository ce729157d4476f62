Version: 1
Draft: true
ResourceType: {From: aws_servicecatalog_tag_option, To: AWS::ServiceCatalog::TagOption}
Properties:
  active: Active
  key: Key
  value: Value
Attributes:
  id: {Value: ref()}
