Version: 1
Draft: true
ResourceType: {From: alicloud_mns_topic, To: ALIYUN::MNS::Topic}
Properties:
  logging_enabled: LoggingEnabled
  maximum_message_size: MaximumMessageSize
  name: TopicName
