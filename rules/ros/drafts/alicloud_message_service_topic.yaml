Version: 1
Draft: true
ResourceType: {From: alicloud_message_service_topic, To: ALIYUN::MNS::Topic}
Properties:
  enable_logging: LoggingEnabled
  logging_enabled: LoggingEnabled
  topic_name: TopicName
# Unmapped: max_message_size, tags, topic_type
