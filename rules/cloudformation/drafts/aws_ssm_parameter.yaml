Version: 1
Draft: true
ResourceType: {From: aws_ssm_parameter, To: AWS::SSM::Parameter}
Properties:
  allowed_pattern: AllowedPattern
  data_type: DataType
  description: Description
  name: Name
  tags: Tags
  tier: Tier
  type: Type
  value: Value
Attributes:
  value: Value
# Unmapped: arn, insecure_value, key_id, overwrite, value_wo, value_wo_version
