Version: 1
Draft: true
ResourceType: {From: aws_connect_security_profile, To: AWS::Connect::SecurityProfile}
Properties:
  description: Description
  instance_id: {To: InstanceArn, Value: '"arn:${partition}:connect:${region}:${account}:instance/${value}"'}
  name: SecurityProfileName
  permissions: Permissions
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: SecurityProfileArn
