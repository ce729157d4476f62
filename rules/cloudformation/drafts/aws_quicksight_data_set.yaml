Version: 1
Draft: true
ResourceType: {From: aws_quicksight_data_set, To: AWS::QuickSight::DataSet}
Properties:
  aws_account_id: AwsAccountId
  column_groups:
    To: ColumnGroups
    Type: List
    Schema:
      geo_spatial_column_group:
        To: GeoSpatialColumnGroup
        Type: Map
        Schema:
          columns: Columns
          country_code: CountryCode
          name: Name
  column_level_permission_rules:
    To: ColumnLevelPermissionRules
    Type: List
    Schema:
      column_names: ColumnNames
      principals: Principals
  data_set_id: DataSetId
  data_set_usage_configuration:
    To: DataSetUsageConfiguration
    Type: Map
    Schema:
      disable_use_as_direct_query_source: DisableUseAsDirectQuerySource
      disable_use_as_imported_source: DisableUseAsImportedSource
  import_mode: ImportMode
  name: Name
  permissions:
    To: Permissions
    Type: List
    Schema:
      actions: Actions
      principal: Principal
  refresh_properties:
    To: DataSetRefreshProperties
    Type: Map
    Schema:
      refresh_configuration:
        To: RefreshConfiguration
        Type: Map
        Schema:
          incremental_refresh:
            To: IncrementalRefresh
            Type: Map
            Schema:
              lookback_window:
                To: LookbackWindow
                Type: Map
                Schema:
                  column_name: ColumnName
                  size: Size
                  size_unit: SizeUnit
  tags: {To: Tags, Handler: tags_dict_to_list}
  use_as: UseAs
Attributes:
  arn: Arn
# Unmapped: field_folders, logical_table_map, physical_table_map, row_level_permission_data_set, row_level_permission_tag_configuration
