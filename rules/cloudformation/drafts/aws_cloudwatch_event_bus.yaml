Version: 1
Draft: true
ResourceType: {From: aws_cloudwatch_event_bus, To: AWS::Events::EventBus}
Properties:
  dead_letter_config:
    To: DeadLetterConfig
    Type: Map
    Schema:
      arn: Arn
  description: Description
  event_source_name: EventSourceName
  kms_key_identifier: KmsKeyIdentifier
  log_config:
    To: LogConfig
    Type: Map
    Schema:
      include_detail: IncludeDetail
      level: Level
  name: Name
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: Arn
