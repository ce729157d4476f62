Version: 1
Draft: true
ResourceType: {From: alicloud_ots_search_index, To: ALIYUN::OTS::SearchIndex}
Properties:
  index_name: IndexName
  instance_name: InstanceName
  table_name: TableName
# Unmapped: schema, time_to_live
