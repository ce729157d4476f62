Version: 1
Draft: true
ResourceType: {From: aws_networkmanager_core_network, To: AWS::NetworkManager::CoreNetwork}
Properties:
  description: Description
  global_network_id: GlobalNetworkId
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: CoreNetworkArn
  created_at: CreatedAt
  id: {Value: ref()}
  state: State
# Unmapped: base_policy_document, base_policy_regions, create_base_policy
