Version: 1
ResourceType: {From: alicloud_vpc_traffic_mirror_filter, To: ALIYUN::VPC::TrafficMirrorFilter}
Properties:
  traffic_mirror_filter_name: TrafficMirrorFilterName
  traffic_mirror_filter_description: TrafficMirrorFilterDescription
  ingress_rules:
    To: IngressRules
    Type: List
    Schema: {action: Action, priority: Priority, protocol: Protocol, source_cidr_block: SourceCidrBlock, source_port_range: SourcePortRange, destination_cidr_block: DestinationCidrBlock, destination_port_range: DestinationPortRange}
  egress_rules:
    To: EgressRules
    Type: List
    Schema: {action: Action, priority: Priority, protocol: Protocol, source_cidr_block: SourceCidrBlock, source_port_range: SourcePortRange, destination_cidr_block: DestinationCidrBlock, destination_port_range: DestinationPortRange}
  dry_run: {Only: [false], Harmless: it only asks for a trial of the request}
  resource_group_id: {Unsupported: ROS has no resource group for a filter; move it after deployment}
Attributes:
  id: TrafficMirrorFilterId
