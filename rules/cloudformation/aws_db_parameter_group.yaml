Version: 1
ResourceType: {From: aws_db_parameter_group, To: AWS::RDS::DBParameterGroup}
Properties:
  family: Family
  description: {To: Description, Default: Managed by Terraform}
  parameter:
    Schema:
      value: {KeepEmpty: true}
      apply_method: {Harmless: "a new database starts with every parameter in force; for later changes CloudFormation chooses the method"}
  tags: {To: Tags, Handler: tags_dict_to_list}
  skip_destroy: {Default: false}
Set:
  DBParameterGroupName: 'given(self.name_prefix) ? unique_name(self.name_prefix) : self.name'
  Parameters: 'first({for p in self.parameter : p.name => p.value})'
Beside:
  DeletionPolicy: 'self.skip_destroy ? "Retain" : null'
  UpdateReplacePolicy: 'self.skip_destroy ? "Retain" : null'
Attributes:
  id: {Value: ref()}
  name: {Value: ref()}
  arn: {Value: '"arn:${partition}:rds:${region}:${account}:pg:${ref()}"'}
Checked:
  Against: requests
  Differences:
    - Sent: [ApplyMethod=immediate, ApplyMethod=pending-reboot]
      Reason: a new database starts with every parameter in force
