Version: 1
Draft: true
ResourceType: {From: aws_appsync_api_key, To: AWS::AppSync::ApiKey}
Properties:
  api_id: ApiId
  description: {To: Description, Default: "Managed by Terraform"}
  expires: Expires
Attributes:
  api_key_id: ApiKeyId
