Version: 1
ResourceType: {From: aws_cloudwatch_event_bus, To: AWS::Events::EventBus}
Properties:
  name: Name
  description: Description
  event_source_name: EventSourceName
  kms_key_identifier: KmsKeyIdentifier
  dead_letter_config:
    To: DeadLetterConfig
    Type: Map
    Schema:
      arn: Arn
  log_config:
    To: LogConfig
    Type: Map
    Schema:
      include_detail: IncludeDetail
      level: Level
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  id: {Value: ref(), Detached: self.name}
  arn: {To: Arn, Detached: '"arn:${partition}:events:${region}:${account}:event-bus/${self.name}"'}
Checked: {Against: requests}
