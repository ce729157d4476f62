Version: 1
Draft: true
ResourceType: {From: aws_ec2_traffic_mirror_session, To: AWS::EC2::TrafficMirrorSession}
Properties:
  description: Description
  network_interface_id: NetworkInterfaceId
  packet_length: PacketLength
  session_number: SessionNumber
  tags: {To: Tags, Handler: tags_dict_to_list}
  traffic_mirror_filter_id: TrafficMirrorFilterId
  traffic_mirror_target_id: TrafficMirrorTargetId
  virtual_network_id: VirtualNetworkId
Attributes:
  arn: {Value: '"arn:${partition}:ec2:${region}:${account}:traffic-mirror-session/${ref()}"'}
  id: {Value: ref()}
