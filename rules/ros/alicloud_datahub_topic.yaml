Version: 1
ResourceType: {From: alicloud_datahub_topic, To: ALIYUN::DATAHUB::Topic}
Properties:
  project_name: ProjectName
  name: TopicName
  comment: {To: Comment, Default: topic added by terraform}
  life_cycle: {To: Lifecycle, Default: 3}
  shard_count: {To: ShardCount, Default: 1}
  record_type: {To: RecordType, Default: TUPLE}
  record_schema: {To: RecordSchema, Value: 'self.record_type == "TUPLE" ? jsonencode({fields = pairs(value, "name", "type")}) : null'}
Attributes:
  id: {Value: 'lower("${self.project_name}:${self.name}")'}
