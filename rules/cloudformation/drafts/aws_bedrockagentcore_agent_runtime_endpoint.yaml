Version: 1
Draft: true
ResourceType: {From: aws_bedrockagentcore_agent_runtime_endpoint, To: AWS::BedrockAgentCore::RuntimeEndpoint}
Properties:
  agent_runtime_id: AgentRuntimeId
  agent_runtime_version: AgentRuntimeVersion
  description: Description
  name: Name
  tags: Tags
Attributes:
  agent_runtime_arn: AgentRuntimeArn
  agent_runtime_endpoint_arn: AgentRuntimeEndpointArn
