Version: 1
ResourceType: {From: aws_network_acl_association, To: AWS::EC2::SubnetNetworkAclAssociation}
Properties:
  network_acl_id: NetworkAclId
  subnet_id: SubnetId
Attributes:
  id: AssociationId
