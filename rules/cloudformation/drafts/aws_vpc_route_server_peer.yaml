Version: 1
Draft: true
ResourceType: {From: aws_vpc_route_server_peer, To: AWS::EC2::RouteServerPeer}
Properties:
  bgp_options:
    To: BgpOptions
    Type: Map
    Schema:
      peer_asn: PeerAsn
      peer_liveness_detection: PeerLivenessDetection
  peer_address: PeerAddress
  route_server_endpoint_id: RouteServerEndpointId
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: Arn
  endpoint_eni_address: EndpointEniAddress
  endpoint_eni_id: EndpointEniId
  route_server_id: RouteServerId
  subnet_id: SubnetId
  vpc_id: VpcId
