Version: 1
Draft: true
ResourceType: {From: alicloud_vpc_traffic_mirror_filter, To: ALIYUN::VPC::TrafficMirrorFilter}
Properties:
  egress_rules:
    To: EgressRules
    Type: List
    Schema:
      action: Action
      destination_cidr_block: DestinationCidrBlock
      destination_port_range: DestinationPortRange
      priority: Priority
      protocol: Protocol
      source_cidr_block: SourceCidrBlock
      source_port_range: SourcePortRange
  ingress_rules:
    To: IngressRules
    Type: List
    Schema:
      action: Action
      destination_cidr_block: DestinationCidrBlock
      destination_port_range: DestinationPortRange
      priority: Priority
      protocol: Protocol
      source_cidr_block: SourceCidrBlock
      source_port_range: SourcePortRange
  traffic_mirror_filter_description: TrafficMirrorFilterDescription
  traffic_mirror_filter_name: TrafficMirrorFilterName
Attributes:
  id: TrafficMirrorFilterId
# Unmapped: dry_run, resource_group_id, tags
