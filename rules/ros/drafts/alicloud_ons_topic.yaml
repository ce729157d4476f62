Version: 1
Draft: true
ResourceType: {From: alicloud_ons_topic, To: ALIYUN::ROCKETMQ::Topic}
Properties:
  instance_id: InstanceId
  message_type: MessageType
  remark: Remark
  topic: Topic
Attributes:
  topic: Topic
# Unmapped: perm, tags, topic_name
