Version: 1
ResourceType: {From: aws_vpc_peering_connection, To: AWS::EC2::VPCPeeringConnection}
Properties:
  vpc_id: VpcId
  peer_vpc_id: PeerVpcId
  peer_owner_id: PeerOwnerId
  peer_region: PeerRegion
  auto_accept: {Harmless: CloudFormation always accepts the connection}
  tags: {To: Tags, Handler: tags_dict_to_list}
Checks:
  - When: self.auto_accept != true
    Argument: auto_accept
    Error: CloudFormation cannot leave a connection waiting. It accepts it, and needs a PeerRoleArn to do so in another account. Set auto_accept, or leave the connection in Terraform
Attributes:
  id: {Value: ref()}
