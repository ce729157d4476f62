Version: 1
Draft: true
ResourceType: {From: aws_ec2_traffic_mirror_filter_rule, To: AWS::EC2::TrafficMirrorFilterRule}
Properties:
  description: Description
  destination_cidr_block: DestinationCidrBlock
  destination_port_range:
    To: DestinationPortRange
    Type: Map
    Schema:
      from_port: FromPort
      to_port: ToPort
  protocol: Protocol
  rule_action: RuleAction
  rule_number: RuleNumber
  source_cidr_block: SourceCidrBlock
  source_port_range:
    To: SourcePortRange
    Type: Map
    Schema:
      from_port: FromPort
      to_port: ToPort
  traffic_direction: TrafficDirection
  traffic_mirror_filter_id: TrafficMirrorFilterId
Attributes:
  arn: {Value: '"arn:${partition}:ec2:${region}:${account}:traffic-mirror-filter-rule/${ref()}"'}
  id: {Value: ref()}
