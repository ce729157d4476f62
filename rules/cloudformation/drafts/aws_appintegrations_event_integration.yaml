Version: 1
Draft: true
ResourceType: {From: aws_appintegrations_event_integration, To: AWS::AppIntegrations::EventIntegration}
Properties:
  description: Description
  event_filter:
    To: EventFilter
    Type: Map
    Schema:
      source: Source
  eventbridge_bus: EventBridgeBus
  name: Name
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: EventIntegrationArn
  id: {Value: ref()}
