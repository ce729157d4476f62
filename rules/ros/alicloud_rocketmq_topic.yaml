Version: 1
ResourceType: {From: alicloud_rocketmq_topic, To: ALIYUN::ROCKETMQ5::Topic}
Properties:
  instance_id: InstanceId
  topic_name: TopicName
  message_type: MessageType
  remark: Remark
Attributes:
  id: {Value: '"${self.instance_id}:${att("TopicName")}"'}
  region_id: {Value: region}
Checked: source
