Version: 1
Draft: true
ResourceType: {From: aws_networkfirewall_vpc_endpoint_association, To: AWS::NetworkFirewall::VpcEndpointAssociation}
Properties:
  description: Description
  firewall_arn: FirewallArn
  subnet_mapping:
    To: SubnetMapping
    Type: Map
    Schema:
      ip_address_type: IPAddressType
      subnet_id: SubnetId
  tags: {To: Tags, Handler: tags_dict_to_list}
  vpc_id: VpcId
Attributes:
  vpc_endpoint_association_arn: VpcEndpointAssociationArn
  vpc_endpoint_association_id: VpcEndpointAssociationId
