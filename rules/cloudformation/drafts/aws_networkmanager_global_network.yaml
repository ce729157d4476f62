Version: 1
Draft: true
ResourceType: {From: aws_networkmanager_global_network, To: AWS::NetworkManager::GlobalNetwork}
Properties:
  description: Description
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: Arn
  id: {Value: ref()}
