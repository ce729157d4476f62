Version: 1
Draft: true
ResourceType: {From: aws_dx_connection, To: AWS::DirectConnect::Connection}
Properties:
  bandwidth: Bandwidth
  location: Location
  name: ConnectionName
  provider_name: ProviderName
  request_macsec: RequestMACSec
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: ConnectionArn
  id: {Value: 'att("ConnectionId")'}
# Unmapped: encryption_mode, skip_destroy
