Version: 1
Draft: true
ResourceType: {From: aws_connect_security_profile, To: AWS::Connect::SecurityProfile}
Properties:
  description: Description
  name: SecurityProfileName
  permissions: Permissions
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: SecurityProfileArn
# Unmapped: instance_id
