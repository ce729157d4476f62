Version: 1
Draft: true
ResourceType: {From: aws_connect_routing_profile, To: AWS::Connect::RoutingProfile}
Properties:
  description: Description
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
      delay: Delay
      priority: Priority
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: RoutingProfileArn
# Unmapped: default_outbound_queue_id, instance_id, queue_configs.channel, queue_configs.queue_id
