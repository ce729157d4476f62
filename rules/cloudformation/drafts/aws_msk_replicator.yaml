Version: 1
Draft: true
ResourceType: {From: aws_msk_replicator, To: AWS::MSK::Replicator}
Properties:
  description: Description
  kafka_cluster:
    To: KafkaClusters
    Type: List
    Schema:
      amazon_msk_cluster:
        To: AmazonMskCluster
        Type: Map
        Schema:
          msk_cluster_arn: MskClusterArn
      vpc_config:
        To: VpcConfig
        Type: Map
        Schema:
          security_groups_ids: SecurityGroupIds
          subnet_ids: SubnetIds
  replication_info_list:
    To: ReplicationInfoList
    Type: List
    Schema:
      consumer_group_replication:
        To: ConsumerGroupReplication
        Type: Map
        Schema:
          consumer_groups_to_exclude: ConsumerGroupsToExclude
          consumer_groups_to_replicate: ConsumerGroupsToReplicate
          detect_and_copy_new_consumer_groups: DetectAndCopyNewConsumerGroups
          synchronise_consumer_group_offsets: SynchroniseConsumerGroupOffsets
      source_kafka_cluster_arn: SourceKafkaClusterArn
      target_compression_type: TargetCompressionType
      target_kafka_cluster_arn: TargetKafkaClusterArn
      topic_replication:
        To: TopicReplication
        Type: Map
        Schema:
          copy_access_control_lists_for_topics: CopyAccessControlListsForTopics
          copy_topic_configurations: CopyTopicConfigurations
          detect_and_copy_new_topics: DetectAndCopyNewTopics
          starting_position:
            To: StartingPosition
            Type: Map
            Schema:
              type: Type
          topic_name_configuration:
            To: TopicNameConfiguration
            Type: Map
            Schema:
              type: Type
          topics_to_exclude: TopicsToExclude
          topics_to_replicate: TopicsToReplicate
  replicator_name: ReplicatorName
  service_execution_role_arn: ServiceExecutionRoleArn
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: ReplicatorArn
  current_version: CurrentVersion
  id: {Value: ref()}
