Version: 1
ResourceType: {From: aws_s3_bucket_analytics_configuration}
Properties:
  name: AnalyticsConfigurations.0.Id
  filter:
    Type: Map
    Schema:
      prefix: AnalyticsConfigurations.0.Prefix
      tags: {To: AnalyticsConfigurations.0.TagFilters, Handler: tags_dict_to_list}
  storage_class_analysis:
    To: AnalyticsConfigurations.0.StorageClassAnalysis
    Type: Map
    Default: [{}]
    Schema:
      data_export:
        To: DataExport
        Type: Map
        Schema:
          output_schema_version: {To: OutputSchemaVersion, Default: V_1}
          destination:
            Type: Map
            Schema:
              s3_bucket_destination: {To: Destination, Type: Map, Schema: {bucket_arn: BucketArn, bucket_account_id: BucketAccountId, prefix: Prefix, format: {To: Format, Default: CSV}}}
Fold:
  # The bucket may be named by way of its policy or another of its settings.
  - {Into: 'startswith(peer_type(self.bucket), "aws_s3_bucket_") ? peer(self.bucket, "bucket") : self.bucket', Type: aws_s3_bucket}
Attributes:
  id: {Value: '"${self.bucket}:${self.name}"'}
