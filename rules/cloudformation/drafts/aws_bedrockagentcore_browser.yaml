Version: 1
Draft: true
ResourceType: {From: aws_bedrockagentcore_browser, To: AWS::BedrockAgentCore::BrowserCustom}
Properties:
  description: Description
  execution_role_arn: ExecutionRoleArn
  name: Name
  network_configuration:
    To: NetworkConfiguration
    Type: Map
    Schema:
      network_mode: NetworkMode
      vpc_config:
        To: VpcConfig
        Type: Map
        Schema:
          security_groups: SecurityGroups
          subnets: Subnets
  recording:
    To: RecordingConfig
    Type: Map
    Schema:
      enabled: Enabled
      s3_location:
        To: S3Location
        Type: Map
        Schema:
          bucket: Bucket
          prefix: Prefix
  tags: Tags
Attributes:
  browser_arn: BrowserArn
  browser_id: BrowserId
