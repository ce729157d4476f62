Version: 1
Draft: true
ResourceType: {From: aws_gamelift_alias, To: AWS::GameLift::Alias}
Properties:
  description: Description
  name: Name
  routing_strategy:
    To: RoutingStrategy
    Type: Map
    Schema:
      fleet_id: FleetId
      message: Message
      type: Type
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: AliasArn
  id: {Value: ref()}
