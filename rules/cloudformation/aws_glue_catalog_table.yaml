Version: 1
ResourceType: {From: aws_glue_catalog_table, To: AWS::Glue::Table}
Let:
  catalog: first(self.catalog_id, account)
Properties:
  database_name: DatabaseName
  name: TableInput.Name
  description: TableInput.Description
  owner: TableInput.Owner
  parameters: TableInput.Parameters
  retention: TableInput.Retention
  table_type: TableInput.TableType
  view_expanded_text: TableInput.ViewExpandedText
  view_original_text: TableInput.ViewOriginalText
  partition_keys: {To: TableInput.PartitionKeys, Type: List, Schema: {name: Name, type: Type, comment: Comment}}
  target_table: {To: TableInput.TargetTable, Type: Map, Schema: {catalog_id: CatalogId, database_name: DatabaseName, name: Name, region: Region}}
  open_table_format_input: {To: OpenTableFormatInput, Type: Map, Schema: {iceberg_input: {To: IcebergInput, Type: Map, Schema: {metadata_operation: MetadataOperation, version: Version}}}}
  storage_descriptor:
    To: TableInput.StorageDescriptor
    Type: Map
    Schema:
      location: Location
      input_format: InputFormat
      output_format: OutputFormat
      compressed: Compressed
      number_of_buckets: NumberOfBuckets
      bucket_columns: BucketColumns
      parameters: Parameters
      stored_as_sub_directories: StoredAsSubDirectories
      columns: {To: Columns, Type: List, Schema: {name: Name, type: Type, comment: Comment}}
      sort_columns: {To: SortColumns, Type: List, Schema: {column: Column, sort_order: SortOrder}}
      ser_de_info: {To: SerdeInfo, Type: Map, Schema: {name: Name, parameters: Parameters, serialization_library: SerializationLibrary}}
      skewed_info: {To: SkewedInfo, Type: Map, Schema: {skewed_column_names: SkewedColumnNames, skewed_column_values: SkewedColumnValues, skewed_column_value_location_maps: SkewedColumnValueLocationMaps}}
      schema_reference:
        To: SchemaReference
        Type: Map
        Schema:
          schema_version_id: SchemaVersionId
          schema_version_number: SchemaVersionNumber
          schema_id: {To: SchemaId, Type: Map, Schema: {registry_name: RegistryName, schema_arn: SchemaArn, schema_name: SchemaName}}
Set: {CatalogId: catalog}
Attributes:
  id: {Value: '"${catalog}:${self.database_name}:${self.name}"'}
  arn: {Value: '"arn:${partition}:glue:${region}:${account}:table/${self.database_name}/${self.name}"'}
  catalog_id: {Value: catalog}
