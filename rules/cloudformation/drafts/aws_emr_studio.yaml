Version: 1
Draft: true
ResourceType: {From: aws_emr_studio, To: AWS::EMR::Studio}
Properties:
  auth_mode: AuthMode
  default_s3_location: DefaultS3Location
  description: Description
  encryption_key_arn: EncryptionKeyArn
  engine_security_group_id: EngineSecurityGroupId
  idp_auth_url: IdpAuthUrl
  idp_relay_state_parameter_name: IdpRelayStateParameterName
  name: Name
  service_role: ServiceRole
  subnet_ids: SubnetIds
  tags: {To: Tags, Handler: tags_dict_to_list}
  user_role: UserRole
  vpc_id: VpcId
  workspace_security_group_id: WorkspaceSecurityGroupId
Attributes:
  arn: Arn
  id: {Value: ref()}
  url: Url
