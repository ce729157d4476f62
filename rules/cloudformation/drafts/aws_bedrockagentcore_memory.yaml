Version: 1
Draft: true
ResourceType: {From: aws_bedrockagentcore_memory, To: AWS::BedrockAgentCore::Memory}
Properties:
  description: Description
  encryption_key_arn: EncryptionKeyArn
  event_expiry_duration: EventExpiryDuration
  memory_execution_role_arn: MemoryExecutionRoleArn
  name: Name
  tags: Tags
Attributes:
  arn: MemoryArn
