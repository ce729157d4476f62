Version: 1
Draft: true
ResourceType: {From: aws_securityhub_configuration_policy, To: AWS::SecurityHub::ConfigurationPolicy}
Properties:
  description: Description
  name: Name
Attributes:
  arn: Arn
  id: {Value: 'att("Id")'}
# Unmapped: configuration_policy
