Version: 1
Draft: true
ResourceType: {From: aws_placement_group, To: AWS::EC2::PlacementGroup}
Properties:
  partition_count: PartitionCount
  spread_level: SpreadLevel
  strategy: Strategy
  tags: {To: Tags, Handler: tags_dict_to_list}
# Unmapped: name
