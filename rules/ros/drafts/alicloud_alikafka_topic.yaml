Version: 1
Draft: true
ResourceType: {From: alicloud_alikafka_topic, To: ALIYUN::KAFKA::Topic}
Properties:
  compact_topic: CompactTopic
  instance_id: InstanceId
  local_topic: LocalTopic
  partition_num: PartitionNum
  remark: Remark
  tags: {To: Tags, Handler: tags_dict_to_list}
  topic: Topic
# Unmapped: configs
