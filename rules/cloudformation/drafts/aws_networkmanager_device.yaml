Version: 1
Draft: true
ResourceType: {From: aws_networkmanager_device, To: AWS::NetworkManager::Device}
Properties:
  aws_location:
    To: AWSLocation
    Type: Map
    Schema:
      subnet_arn: SubnetArn
      zone: Zone
  description: Description
  global_network_id: GlobalNetworkId
  location:
    To: Location
    Type: Map
    Schema:
      address: Address
      latitude: Latitude
      longitude: Longitude
  model: Model
  serial_number: SerialNumber
  site_id: SiteId
  tags: {To: Tags, Handler: tags_dict_to_list}
  type: Type
  vendor: Vendor
Attributes:
  arn: DeviceArn
