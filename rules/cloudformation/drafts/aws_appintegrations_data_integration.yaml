Version: 1
Draft: true
ResourceType: {From: aws_appintegrations_data_integration, To: AWS::AppIntegrations::DataIntegration}
Properties:
  description: Description
  kms_key: KmsKey
  name: Name
  schedule_config:
    To: ScheduleConfig
    Type: Map
    Schema:
      first_execution_from: FirstExecutionFrom
      object: Object
      schedule_expression: ScheduleExpression
  source_uri: SourceURI
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: DataIntegrationArn
  id: {Value: ref()}
