Version: 1
Draft: true
ResourceType: {From: aws_docdb_subnet_group, To: AWS::DocDB::DBSubnetGroup}
Properties:
  description: DBSubnetGroupDescription
  name: DBSubnetGroupName
  subnet_ids: SubnetIds
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  name: {Value: ref()}
# Unmapped: name_prefix
