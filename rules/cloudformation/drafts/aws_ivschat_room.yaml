Version: 1
Draft: true
ResourceType: {From: aws_ivschat_room, To: AWS::IVSChat::Room}
Properties:
  logging_configuration_identifiers: LoggingConfigurationIdentifiers
  maximum_message_length: MaximumMessageLength
  maximum_message_rate_per_second: MaximumMessageRatePerSecond
  message_review_handler:
    To: MessageReviewHandler
    Type: Map
    Schema:
      fallback_result: FallbackResult
      uri: Uri
  name: Name
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: Arn
  id: {Value: ref()}
