Version: 1
ResourceType: {From: alicloud_alikafka_topic, To: ALIYUN::KAFKA::Topic}
Properties:
  instance_id: InstanceId
  topic: Topic
  remark: Remark
  partition_num: PartitionNum
  compact_topic: CompactTopic
  local_topic: LocalTopic
  configs: {To: Config, Handler: json_load}
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  id: {Value: '"${self.instance_id}:${att("Topic")}"'}
  region_id: {Value: region}
Checked: source
