Version: 1
Draft: true
ResourceType: {From: aws_networkmanager_link, To: AWS::NetworkManager::Link}
Properties:
  bandwidth:
    To: Bandwidth
    Type: Map
    Schema:
      download_speed: DownloadSpeed
      upload_speed: UploadSpeed
  description: Description
  global_network_id: GlobalNetworkId
  site_id: SiteId
  tags: {To: Tags, Handler: tags_dict_to_list}
  type: Type
Attributes:
  arn: LinkArn
# Unmapped: provider_name
