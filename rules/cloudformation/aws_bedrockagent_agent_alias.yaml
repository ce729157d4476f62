Version: 1
ResourceType: {From: aws_bedrockagent_agent_alias, To: AWS::Bedrock::AgentAlias}
Properties:
  agent_alias_name: AgentAliasName
  agent_id: AgentId
  description: Description
  routing_configuration:
    To: RoutingConfiguration
    Type: List
    Schema:
      agent_version: AgentVersion
  tags: Tags
Attributes:
  id: {Value: '"${att("AgentAliasId")},${self.agent_id}"'}
  agent_alias_arn: AgentAliasArn
  agent_alias_id: AgentAliasId
