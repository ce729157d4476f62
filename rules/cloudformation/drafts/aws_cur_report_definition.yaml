Version: 1
Draft: true
ResourceType: {From: aws_cur_report_definition, To: AWS::CUR::ReportDefinition}
Properties:
  additional_artifacts: AdditionalArtifacts
  additional_schema_elements: AdditionalSchemaElements
  compression: Compression
  format: Format
  refresh_closed_reports: RefreshClosedReports
  report_name: ReportName
  report_versioning: ReportVersioning
  s3_bucket: S3Bucket
  s3_prefix: S3Prefix
  s3_region: S3Region
  tags: {To: Tags, Handler: tags_dict_to_list}
  time_unit: TimeUnit
