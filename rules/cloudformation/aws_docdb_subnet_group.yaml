Version: 1
ResourceType: {From: aws_docdb_subnet_group, To: AWS::DocDB::DBSubnetGroup}
Properties:
  description: {To: DBSubnetGroupDescription, Default: Managed by Terraform}
  subnet_ids: SubnetIds
  tags: {To: Tags, Handler: tags_dict_to_list}
Set:
  DBSubnetGroupName: 'given(self.name_prefix) ? unique_name(self.name_prefix) : self.name'
Attributes:
  id: {Value: ref()}
  name: {Value: ref()}
  arn: {Value: '"arn:${partition}:rds:${region}:${account}:subgrp:${ref()}"'}
Checked: {Against: requests}
