Version: 1
Draft: true
ResourceType: {From: aws_dx_lag, To: AWS::DirectConnect::Lag}
Properties:
  connections_bandwidth: ConnectionsBandwidth
  location: Location
  name: LagName
  provider_name: ProviderName
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: LagArn
  id: {Value: 'att("LagId")'}
# Unmapped: connection_id, force_destroy
