Version: 1
ResourceType: {From: aws_cur_report_definition, To: AWS::CUR::ReportDefinition}
Properties:
  report_name: ReportName
  time_unit: TimeUnit
  format: Format
  compression: Compression
  additional_schema_elements: AdditionalSchemaElements
  additional_artifacts: AdditionalArtifacts
  s3_bucket: S3Bucket
  s3_region: S3Region
  refresh_closed_reports: {To: RefreshClosedReports, Default: true}
  report_versioning: {To: ReportVersioning, Default: CREATE_NEW_REPORT}
  tags: {To: Tags, Handler: tags_dict_to_list}
Set:
  S3Prefix: 'given(self.s3_prefix) ? self.s3_prefix : ""'
Attributes:
  id: {Value: ref()}
  arn: {Value: '"arn:${partition}:cur:${region}:${account}:definition/${ref()}"'}
Checked: {Against: requests}
