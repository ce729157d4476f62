Version: 1
ResourceType: {From: alicloud_ots_search_index, To: ALIYUN::OTS::SearchIndex}
Properties:
  instance_name: InstanceName
  table_name: TableName
  index_name: IndexName
  time_to_live: {Default: -1, Only: [-1], Harmless: entries do not expire unless asked}
  schema:
    Type: Map
    Schema:
      field_schema:
        To: FieldSchemas
        Type: List
        Schema:
          field_name: FieldName
          index: {To: Index, Default: true}
          is_array: IsArray
          store: {To: Store, Default: false}
          enable_sort_and_agg: {To: EnableSortAndAgg, Default: false}
          field_type:
            To: FieldType
            Values: {Long: FieldType.LONG, Double: FieldType.DOUBLE, Boolean: FieldType.BOOLEAN, Keyword: FieldType.KEYWORD, Text: FieldType.TEXT, GeoPoint: FieldType.GEOPOINT, Nested: FieldType.NESTED}
          analyzer:
            To: Analyzer
            Value: '"AnalyzerType.${upper(value)}"'
            Warning: ROS does not publish how it spells analyzers, so this follows its field types; check the index after deployment
      index_setting: {To: IndexSetting, Type: Map, Schema: {routing_fields: RoutingFields}}
      index_sort:
        To: IndexSort
        Type: Map
        Schema:
          sorter:
            To: Sorters
            Type: List
            Schema:
              sorter_type: {Default: PrimaryKeySort}
              order: {Default: Asc}
              field_name: FieldSort.FieldName
              mode: {To: FieldSort.SortMode, Values: {Min: SortMode.MIN, Max: SortMode.MAX, Avg: SortMode.AVG}}
            Set:
              PrimaryKeySort.SortOrder: 'block.sorter_type == "PrimaryKeySort" ? "SortOrder.${upper(block.order)}" : null'
              FieldSort.SortOrder: 'block.sorter_type == "FieldSort" ? "SortOrder.${upper(block.order)}" : null'
