Version: 1
Draft: true
ResourceType: {From: alicloud_ots_secondary_index, To: ALIYUN::OTS::SearchIndex}
Properties:
  index_name: IndexName
  instance_name: InstanceName
  table_name: TableName
# Unmapped: defined_columns, include_base_data, index_type, primary_keys
