Version: 1
ResourceType: {From: aws_db_option_group, To: AWS::RDS::OptionGroup}
Properties:
  engine_name: EngineName
  major_engine_version: MajorEngineVersion
  option_group_description: {To: OptionGroupDescription, Default: Managed by Terraform}
  option:
    To: OptionConfigurations
    Type: List
    Schema:
      option_name: OptionName
      vpc_security_group_memberships: VpcSecurityGroupMemberships
      db_security_group_memberships: DBSecurityGroupMemberships
      port: {To: Port, Value: 'value == 0 ? null : value'}
      version: OptionVersion
      option_settings: {To: OptionSettings, Type: List, Schema: {name: Name, value: {To: Value, KeepEmpty: true}}}
  skip_destroy: {Default: false}
  tags: {To: Tags, Handler: tags_dict_to_list}
Set:
  OptionGroupName: 'given(self.name_prefix) ? unique_name(self.name_prefix) : self.name'
Beside:
  DeletionPolicy: 'self.skip_destroy ? "Retain" : null'
  UpdateReplacePolicy: 'self.skip_destroy ? "Retain" : null'
Attributes:
  id: {Value: ref()}
  name: {Value: ref()}
  arn: {Value: '"arn:${partition}:rds:${region}:${account}:og:${ref()}"'}
