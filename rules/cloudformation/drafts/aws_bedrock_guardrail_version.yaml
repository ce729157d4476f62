Version: 1
Draft: true
ResourceType: {From: aws_bedrock_guardrail_version, To: AWS::Bedrock::GuardrailVersion}
Properties:
  description: Description
  guardrail_arn: GuardrailIdentifier
Attributes:
  version: Version
# Unmapped: skip_destroy
