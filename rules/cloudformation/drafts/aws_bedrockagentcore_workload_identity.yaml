Version: 1
Draft: true
ResourceType: {From: aws_bedrockagentcore_workload_identity, To: AWS::BedrockAgentCore::WorkloadIdentity}
Properties:
  allowed_resource_oauth2_return_urls: AllowedResourceOauth2ReturnUrls
  name: Name
Attributes:
  workload_identity_arn: WorkloadIdentityArn
