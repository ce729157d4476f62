Version: 1
ResourceType: {From: aws_s3_bucket_cors_configuration}
Properties:
  expected_bucket_owner: {Harmless: "it only guards the request, and the bucket is in this stack"}
  cors_rule:
    To: CorsConfiguration.CorsRules
    Type: List
    Schema: {id: Id, allowed_headers: AllowedHeaders, allowed_methods: AllowedMethods, allowed_origins: AllowedOrigins, expose_headers: ExposedHeaders, max_age_seconds: {To: MaxAge, Default: 0}}
Fold:
  # The bucket may be named by way of its policy or another of its settings.
  - {Into: 'startswith(peer_type(self.bucket), "aws_s3_bucket_") ? peer(self.bucket, "bucket") : self.bucket', Type: aws_s3_bucket}
Attributes:
  id: {Value: self.bucket}
Checked: {Against: requests}
