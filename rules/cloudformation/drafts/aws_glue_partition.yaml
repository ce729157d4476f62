Version: 1
Draft: true
ResourceType: {From: aws_glue_partition, To: AWS::Glue::Partition}
Properties:
  catalog_id: CatalogId
  database_name: DatabaseName
  table_name: TableName
# Unmapped: parameters, partition_values, storage_descriptor
