Version: 1
Draft: true
ResourceType: {From: alicloud_rocketmq_topic, To: ALIYUN::ROCKETMQ5::Topic}
Properties:
  instance_id: InstanceId
  message_type: MessageType
  remark: Remark
  topic_name: TopicName
# Unmapped: max_send_tps
