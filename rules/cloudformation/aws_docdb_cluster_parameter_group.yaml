Version: 1
ResourceType: {From: aws_docdb_cluster_parameter_group, To: AWS::DocDB::DBClusterParameterGroup}
Properties:
  family: Family
  description: {To: Description, Default: Managed by Terraform}
  parameter:
    Schema:
      value: {KeepEmpty: true}
      apply_method: {Harmless: "a new database starts with every parameter in force; for later changes CloudFormation chooses the method"}
  tags: {To: Tags, Handler: tags_dict_to_list}
Set:
  Name: 'given(self.name_prefix) ? unique_name(self.name_prefix) : self.name'
  Parameters: '{for p in self.parameter : p.name => p.value}'
Attributes:
  id: {Value: ref()}
  name: {Value: ref()}
  arn: {Value: '"arn:${partition}:rds:${region}:${account}:cluster-pg:${ref()}"'}
Checked:
  Against: requests
  Differences:
    - Sent: [ApplyMethod=pending-reboot]
      Reason: a new database starts with every parameter in force
