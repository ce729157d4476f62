Version: 1
ResourceType: {From: aws_apigatewayv2_vpc_link, To: AWS::ApiGatewayV2::VpcLink}
Properties:
  name: Name
  security_group_ids: SecurityGroupIds
  subnet_ids: SubnetIds
  tags: Tags
Attributes:
  id: {Value: ref()}
  arn: {Value: '"arn:${partition}:apigateway:${region}::/vpclinks/${ref()}"'}
Checked: {Against: requests}
