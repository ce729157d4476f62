Version: 1
Draft: true
ResourceType: {From: aws_elasticache_subnet_group, To: AWS::ElastiCache::SubnetGroup}
Properties:
  description: Description
  subnet_ids: SubnetIds
  tags: {To: Tags, Handler: tags_dict_to_list}
# Unmapped: name
