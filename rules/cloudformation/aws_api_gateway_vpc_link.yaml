Version: 1
ResourceType: {From: aws_api_gateway_vpc_link, To: AWS::ApiGateway::VpcLink}
Properties:
  name: Name
  description: Description
  target_arns: TargetArns
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  id: {Value: ref()}
  arn: {Value: '"arn:${partition}:apigateway:${region}::/vpclinks/${ref()}"'}
