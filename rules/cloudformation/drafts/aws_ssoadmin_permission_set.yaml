Version: 1
Draft: true
ResourceType: {From: aws_ssoadmin_permission_set, To: AWS::SSO::PermissionSet}
Properties:
  description: Description
  instance_arn: InstanceArn
  name: Name
  session_duration: SessionDuration
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: PermissionSetArn
# Unmapped: relay_state
