Version: 1
Draft: true
ResourceType: {From: aws_memorydb_subnet_group, To: AWS::MemoryDB::SubnetGroup}
Properties:
  description: Description
  name: SubnetGroupName
  subnet_ids: SubnetIds
  tags: {To: Tags, Handler: tags_dict_to_list}
Set:
  SubnetGroupName: 'given(self.name) ? null : unique_name(first(self.name_prefix, "terraform-"))'
Attributes:
  arn: ARN
  id: {Value: ref()}
  name: {Value: ref()}
# Unmapped: name_prefix
