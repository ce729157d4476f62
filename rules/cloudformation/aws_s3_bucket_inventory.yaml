Version: 1
ResourceType: {From: aws_s3_bucket_inventory}
Properties:
  name: InventoryConfigurations.0.Id
  enabled: {To: InventoryConfigurations.0.Enabled, Default: true}
  included_object_versions: InventoryConfigurations.0.IncludedObjectVersions
  optional_fields: InventoryConfigurations.0.OptionalFields
  filter: {Type: Map, Schema: {prefix: InventoryConfigurations.0.Prefix}}
  schedule: {Type: Map, Schema: {frequency: InventoryConfigurations.0.ScheduleFrequency}}
  destination:
    Type: Map
    Schema:
      bucket:
        To: InventoryConfigurations.0.Destination
        Type: Map
        Schema:
          bucket_arn: BucketArn
          format: Format
          prefix: Prefix
          account_id: BucketAccountId
          encryption: {Unsupported: "CloudFormation cannot choose how the reports are encrypted, so they take the destination bucket's default"}
Fold:
  # The bucket may be named by way of its policy or another of its settings.
  - {Into: 'startswith(peer_type(self.bucket), "aws_s3_bucket_") ? peer(self.bucket, "bucket") : self.bucket', Type: aws_s3_bucket}
Attributes:
  id: {Value: '"${self.bucket}:${self.name}"'}
