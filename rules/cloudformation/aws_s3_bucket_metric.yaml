Version: 1
ResourceType: {From: aws_s3_bucket_metric}
Properties:
  name: MetricsConfigurations.0.Id
  filter:
    Type: Map
    Schema:
      access_point: MetricsConfigurations.0.AccessPointArn
      prefix: MetricsConfigurations.0.Prefix
      tags: {To: MetricsConfigurations.0.TagFilters, Handler: tags_dict_to_list}
Fold:
  # The bucket may be named by way of its policy or another of its settings.
  - {Into: 'startswith(peer_type(self.bucket), "aws_s3_bucket_") ? peer(self.bucket, "bucket") : self.bucket', Type: aws_s3_bucket}
Attributes:
  id: {Value: '"${self.bucket}:${self.name}"'}
