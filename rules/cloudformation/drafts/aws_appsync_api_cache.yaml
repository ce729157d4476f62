Version: 1
Draft: true
ResourceType: {From: aws_appsync_api_cache, To: AWS::AppSync::ApiCache}
Properties:
  api_caching_behavior: ApiCachingBehavior
  api_id: ApiId
  at_rest_encryption_enabled: AtRestEncryptionEnabled
  transit_encryption_enabled: TransitEncryptionEnabled
  ttl: Ttl
  type: Type
Attributes:
  id: {Value: 'self.api_id'}
