Version: 1
Draft: true
ResourceType: {From: aws_gamelift_game_session_queue, To: AWS::GameLift::GameSessionQueue}
Properties:
  custom_event_data: CustomEventData
  name: Name
  notification_target: NotificationTarget
  player_latency_policy:
    To: PlayerLatencyPolicies
    Type: List
    Schema:
      maximum_individual_player_latency_milliseconds: MaximumIndividualPlayerLatencyMilliseconds
      policy_duration_seconds: PolicyDurationSeconds
  tags: {To: Tags, Handler: tags_dict_to_list}
  timeout_in_seconds: TimeoutInSeconds
Attributes:
  arn: Arn
  id: {Value: ref()}
# Unmapped: destinations
