Version: 1
Draft: true
ResourceType: {From: aws_networkmanager_site, To: AWS::NetworkManager::Site}
Properties:
  description: Description
  global_network_id: GlobalNetworkId
  location:
    To: Location
    Type: Map
    Schema:
      address: Address
      latitude: Latitude
      longitude: Longitude
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: SiteArn
