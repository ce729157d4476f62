Version: 1
Draft: true
ResourceType: {From: aws_vpc_ipam_resource_discovery_association, To: AWS::EC2::IPAMResourceDiscoveryAssociation}
Properties:
  ipam_id: IpamId
  ipam_resource_discovery_id: IpamResourceDiscoveryId
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: IpamResourceDiscoveryAssociationArn
  id: {Value: ref()}
  ipam_arn: IpamArn
  ipam_region: IpamRegion
  is_default: IsDefault
  owner_id: OwnerId
  state: State
