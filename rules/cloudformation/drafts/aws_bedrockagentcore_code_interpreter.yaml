Version: 1
Draft: true
ResourceType: {From: aws_bedrockagentcore_code_interpreter, To: AWS::BedrockAgentCore::CodeInterpreterCustom}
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
  tags: Tags
Attributes:
  code_interpreter_arn: CodeInterpreterArn
  code_interpreter_id: CodeInterpreterId
