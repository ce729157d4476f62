Version: 1
Draft: true
ResourceType: {From: aws_redshift_subnet_group, To: AWS::Redshift::ClusterSubnetGroup}
Properties:
  description: Description
  subnet_ids: SubnetIds
  tags: {To: Tags, Handler: tags_dict_to_list}
# Unmapped: name
