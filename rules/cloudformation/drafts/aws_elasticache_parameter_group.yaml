Version: 1
Draft: true
ResourceType: {From: aws_elasticache_parameter_group, To: AWS::ElastiCache::ParameterGroup}
Properties:
  description: Description
  tags: {To: Tags, Handler: tags_dict_to_list}
# Unmapped: family, name, parameter
