Version: 1
ResourceType: {From: alicloud_mns_topic, To: ALIYUN::MNS::Topic}
Properties:
  name: TopicName
  maximum_message_size: {To: MaximumMessageSize, Default: 65536}
  logging_enabled: {To: LoggingEnabled, Default: false}
Attributes:
  id: TopicName
