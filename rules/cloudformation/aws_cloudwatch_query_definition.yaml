Version: 1
ResourceType: {From: aws_cloudwatch_query_definition, To: AWS::Logs::QueryDefinition}
Properties:
  name: Name
  query_string: QueryString
  log_group_names: LogGroupNames
Attributes:
  id: QueryDefinitionId
  query_definition_id: QueryDefinitionId
