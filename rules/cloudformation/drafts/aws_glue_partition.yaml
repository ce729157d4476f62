Version: 1
Draft: true
ResourceType: {From: aws_glue_partition, To: AWS::Glue::Partition}
Properties:
  catalog_id: CatalogId
  database_name: DatabaseName
  parameters: PartitionInput.Parameters
  partition_values: PartitionInput.Values
  storage_descriptor:
    To: PartitionInput.StorageDescriptor
    Type: Map
    Schema:
      bucket_columns: BucketColumns
      columns:
        To: Columns
        Type: List
        Schema:
          comment: Comment
          name: Name
          type: Type
      compressed: Compressed
      input_format: InputFormat
      location: Location
      number_of_buckets: NumberOfBuckets
      output_format: OutputFormat
      parameters: Parameters
      ser_de_info:
        To: SerdeInfo
        Type: Map
        Schema:
          name: Name
          parameters: Parameters
          serialization_library: SerializationLibrary
      skewed_info:
        To: SkewedInfo
        Type: Map
        Schema:
          skewed_column_names: SkewedColumnNames
          skewed_column_value_location_maps: SkewedColumnValueLocationMaps
          skewed_column_values: SkewedColumnValues
      sort_columns:
        To: SortColumns
        Type: List
        Schema:
          column: Column
          sort_order: SortOrder
      stored_as_sub_directories: StoredAsSubDirectories
  table_name: TableName
Set:
  CatalogId: 'given(self.catalog_id) ? null : account'
# Unmapped: storage_descriptor.additional_locations
