Version: 1
Draft: true
ResourceType: {From: aws_rolesanywhere_profile, To: AWS::RolesAnywhere::Profile}
Properties:
  accept_role_session_name: AcceptRoleSessionName
  duration_seconds: DurationSeconds
  enabled: Enabled
  managed_policy_arns: ManagedPolicyArns
  name: Name
  require_instance_properties: RequireInstanceProperties
  role_arns: RoleArns
  session_policy: SessionPolicy
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: ProfileArn
  id: {Value: ref()}
