Version: 1
Draft: true
ResourceType: {From: aws_memorydb_acl, To: AWS::MemoryDB::ACL}
Properties:
  name: ACLName
  tags: {To: Tags, Handler: tags_dict_to_list}
  user_names: UserNames
Set:
  ACLName: 'given(self.name) ? null : unique_name(first(self.name_prefix, "terraform-"))'
Attributes:
  arn: Arn
  id: {Value: ref()}
  name: {Value: ref()}
# Unmapped: name_prefix
