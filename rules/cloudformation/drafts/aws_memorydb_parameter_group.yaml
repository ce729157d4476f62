Version: 1
Draft: true
ResourceType: {From: aws_memorydb_parameter_group, To: AWS::MemoryDB::ParameterGroup}
Properties:
  description: Description
  family: Family
  name: ParameterGroupName
  tags: {To: Tags, Handler: tags_dict_to_list}
Set:
  ParameterGroupName: 'given(self.name) ? null : unique_name(first(self.name_prefix, "terraform-"))'
Attributes:
  arn: ARN
  id: {Value: ref()}
  name: {Value: ref()}
# Unmapped: name_prefix, parameter
