Version: 1
Draft: true
ResourceType: {From: aws_codestarconnections_connection, To: AWS::CodeStarConnections::Connection}
Properties:
  host_arn: HostArn
  name: ConnectionName
  provider_type: ProviderType
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: ConnectionArn
  connection_status: ConnectionStatus
  id: {Value: ref()}
