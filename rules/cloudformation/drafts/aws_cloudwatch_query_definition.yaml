Version: 1
Draft: true
ResourceType: {From: aws_cloudwatch_query_definition, To: AWS::Logs::QueryDefinition}
Properties:
  log_group_names: LogGroupNames
  name: Name
  query_string: QueryString
Attributes:
  query_definition_id: QueryDefinitionId
