Version: 1
Draft: true
ResourceType: {From: aws_dx_gateway, To: AWS::DirectConnect::DirectConnectGateway}
Properties:
  amazon_side_asn: AmazonSideAsn
  name: DirectConnectGatewayName
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: DirectConnectGatewayArn
  id: {Value: 'att("DirectConnectGatewayId")'}
