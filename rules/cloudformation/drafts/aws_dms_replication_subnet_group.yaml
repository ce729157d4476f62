Version: 1
Draft: true
ResourceType: {From: aws_dms_replication_subnet_group, To: AWS::DMS::ReplicationSubnetGroup}
Properties:
  replication_subnet_group_description: ReplicationSubnetGroupDescription
  replication_subnet_group_id: ReplicationSubnetGroupIdentifier
  subnet_ids: SubnetIds
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  id: {Value: 'self.replication_subnet_group_id'}
