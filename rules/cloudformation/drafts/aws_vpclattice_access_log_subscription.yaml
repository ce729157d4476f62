Version: 1
Draft: true
ResourceType: {From: aws_vpclattice_access_log_subscription, To: AWS::VpcLattice::AccessLogSubscription}
Properties:
  destination_arn: DestinationArn
  resource_identifier: ResourceIdentifier
  service_network_log_type: ServiceNetworkLogType
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: Arn
  id: {Value: 'att("Id")'}
  resource_arn: ResourceArn
