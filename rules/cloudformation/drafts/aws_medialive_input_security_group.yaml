Version: 1
Draft: true
ResourceType: {From: aws_medialive_input_security_group, To: AWS::MediaLive::InputSecurityGroup}
Properties:
  tags: Tags
  whitelist_rules:
    To: WhitelistRules
    Type: List
    Schema:
      cidr: Cidr
Attributes:
  arn: Arn
  id: {Value: ref()}
