Version: 1
ResourceType: {From: aws_vpclattice_service_network, To: AWS::VpcLattice::ServiceNetwork}
Properties:
  auth_type: AuthType
  name: Name
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  id: Id
  arn: Arn
