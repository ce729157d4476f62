Version: 1
Draft: true
ResourceType: {From: aws_connect_routing_profile, To: AWS::Connect::RoutingProfile}
Properties:
  default_outbound_queue_id: {To: DefaultOutboundQueueArn, Value: '"arn:${partition}:connect:${region}:${account}:instance/${self.instance_id}/queue/${value}"'}
  description: Description
  instance_id: {To: InstanceArn, Value: '"arn:${partition}:connect:${region}:${account}:instance/${value}"'}
  media_concurrencies:
    To: MediaConcurrencies
    Type: List
    Schema:
      channel: Channel
      concurrency: Concurrency
      cross_channel_behavior:
        To: CrossChannelBehavior
        Type: Map
        Schema:
          behavior_type: BehaviorType
  name: Name
  queue_configs:
    To: QueueConfigs
    Type: List
    Schema:
      channel: QueueReference.Channel
      delay: Delay
      priority: Priority
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: RoutingProfileArn
# Unmapped: queue_configs.queue_id
