Version: 1
Draft: true
ResourceType: {From: aws_vpc_ipam_resource_discovery, To: AWS::EC2::IPAMResourceDiscovery}
Properties:
  description: Description
  operating_regions:
    To: OperatingRegions
    Type: List
    Schema:
      region_name: RegionName
  organizational_unit_exclusion:
    To: OrganizationalUnitExclusions
    Type: List
    Schema:
      organizations_entity_path: OrganizationsEntityPath
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: IpamResourceDiscoveryArn
  id: {Value: ref()}
  ipam_resource_discovery_region: IpamResourceDiscoveryRegion
  is_default: IsDefault
  owner_id: OwnerId
