Version: 1
ResourceType: {From: aws_placement_group, To: AWS::EC2::PlacementGroup}
Properties:
  name: {Rewritten: true, Unsupported: 'CloudFormation names a placement group itself, and references to the name follow'}
  strategy: Strategy
  partition_count: {To: PartitionCount, ZeroIsUnset: true}
  spread_level: SpreadLevel
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  id: {Value: ref()}
  name: {Value: ref()}
  arn: {Value: '"arn:${partition}:ec2:${region}:${account}:placement-group/${ref()}"'}
Checked: source
