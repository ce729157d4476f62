Version: 1
Draft: true
ResourceType: {From: aws_timestreamquery_scheduled_query, To: AWS::Timestream::ScheduledQuery}
Properties:
  error_report_configuration:
    To: ErrorReportConfiguration
    Type: Map
    Schema:
      s3_configuration:
        To: S3Configuration
        Type: Map
        Schema:
          bucket_name: BucketName
          encryption_option: EncryptionOption
          object_key_prefix: ObjectKeyPrefix
  execution_role_arn: ScheduledQueryExecutionRoleArn
  kms_key_id: KmsKeyId
  name: ScheduledQueryName
  notification_configuration:
    To: NotificationConfiguration
    Type: Map
    Schema:
      sns_configuration:
        To: SnsConfiguration
        Type: Map
        Schema:
          topic_arn: TopicArn
  query_string: QueryString
  schedule_configuration:
    To: ScheduleConfiguration
    Type: Map
    Schema:
      schedule_expression: ScheduleExpression
  tags: {To: Tags, Handler: tags_dict_to_list}
  target_configuration:
    To: TargetConfiguration
    Type: Map
    Schema:
      timestream_configuration:
        To: TimestreamConfiguration
        Type: Map
        Schema:
          database_name: DatabaseName
          dimension_mapping:
            To: DimensionMappings
            Type: List
            Schema:
              dimension_value_type: DimensionValueType
              name: Name
          measure_name_column: MeasureNameColumn
          mixed_measure_mapping:
            To: MixedMeasureMappings
            Type: List
            Schema:
              measure_name: MeasureName
              measure_value_type: MeasureValueType
              multi_measure_attribute_mapping:
                To: MultiMeasureAttributeMappings
                Type: List
                Schema:
                  measure_value_type: MeasureValueType
                  source_column: SourceColumn
                  target_multi_measure_attribute_name: TargetMultiMeasureAttributeName
              source_column: SourceColumn
              target_measure_name: TargetMeasureName
          multi_measure_mappings:
            To: MultiMeasureMappings
            Type: Map
            Schema:
              multi_measure_attribute_mapping:
                To: MultiMeasureAttributeMappings
                Type: List
                Schema:
                  measure_value_type: MeasureValueType
                  source_column: SourceColumn
                  target_multi_measure_attribute_name: TargetMultiMeasureAttributeName
              target_multi_measure_name: TargetMultiMeasureName
          table_name: TableName
          time_column: TimeColumn
Attributes:
  arn: Arn
# Unmapped: last_run_summary, recently_failed_runs
