Version: 1
ResourceType: {From: aws_ssoadmin_permission_set, To: AWS::SSO::PermissionSet}
Properties:
  name: Name
  description: Description
  instance_arn: InstanceArn
  relay_state: RelayStateType
  session_duration: {To: SessionDuration, Default: PT1H}
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  id: {Value: '"${att("PermissionSetArn")},${self.instance_arn}"'}
  arn: PermissionSetArn
Checked: {Against: requests}
