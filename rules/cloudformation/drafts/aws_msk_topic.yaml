Version: 1
Draft: true
ResourceType: {From: aws_msk_topic, To: AWS::MSK::Topic}
Properties:
  cluster_arn: ClusterArn
  configs: Configs
  name: TopicName
  partition_count: PartitionCount
  replication_factor: ReplicationFactor
Attributes:
  arn: TopicArn
