Version: 1
Draft: true
ResourceType: {From: aws_glue_catalog_table, To: AWS::Glue::Table}
Properties:
  catalog_id: CatalogId
  database_name: DatabaseName
  open_table_format_input:
    To: OpenTableFormatInput
    Type: Map
    Schema:
      iceberg_input:
        To: IcebergInput
        Type: Map
        Schema:
          metadata_operation: MetadataOperation
          version: Version
# Unmapped: description, name, open_table_format_input.iceberg_input.iceberg_table_input, owner, parameters, partition_index, partition_keys, retention, storage_descriptor, table_type, target_table, view_definition, view_expanded_text, view_original_text
