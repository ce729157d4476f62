Version: 1
ResourceType: {From: alicloud_datahub_topic, To: ALIYUN::DATAHUB::Topic}
Properties:
  project_name: ProjectName
  name: TopicName
  comment: {To: Comment, Default: topic added by terraform}
  life_cycle: {To: Lifecycle, Default: 3}
  shard_count: {To: ShardCount, Default: 1}
  record_type: {To: RecordType, Default: TUPLE}
  # The provider gives a TUPLE topic without a schema one text field.
  record_schema: {When: 'self.record_type == "TUPLE"'}
Let:
  fields: 'given(self.record_schema) ? self.record_schema : {string_field = "STRING"}'
Set:
  RecordSchema: 'self.record_type == "TUPLE" ? jsonencode({fields = pairs(fields, "name", "type")}) : null'
Attributes:
  id: {Value: 'lower("${self.project_name}:${self.name}")'}
Checked: source
