Version: 1
Draft: true
ResourceType: {From: alicloud_datahub_topic, To: ALIYUN::DATAHUB::Topic}
Properties:
  comment: Comment
  life_cycle: Lifecycle
  name: TopicName
  project_name: ProjectName
  record_type: {To: RecordType, Default: TUPLE}
  shard_count: ShardCount
# Unmapped: record_schema
