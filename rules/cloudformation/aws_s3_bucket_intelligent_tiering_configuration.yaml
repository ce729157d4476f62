Version: 1
ResourceType: {From: aws_s3_bucket_intelligent_tiering_configuration}
Properties:
  name: IntelligentTieringConfigurations.0.Id
  status: {To: IntelligentTieringConfigurations.0.Status, Default: Enabled}
  tiering: {To: IntelligentTieringConfigurations.0.Tierings, Type: List, Schema: {access_tier: AccessTier, days: Days}}
  filter:
    Type: Map
    Schema:
      prefix: IntelligentTieringConfigurations.0.Prefix
      tags: {To: IntelligentTieringConfigurations.0.TagFilters, Handler: tags_dict_to_list}
Fold:
  # The bucket may be named by way of its policy or another of its settings.
  - {Into: 'startswith(peer_type(self.bucket), "aws_s3_bucket_") ? peer(self.bucket, "bucket") : self.bucket', Type: aws_s3_bucket}
Attributes:
  id: {Value: '"${self.bucket}:${self.name}"'}
