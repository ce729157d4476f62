Version: 1
Draft: true
ResourceType: {From: aws_api_gateway_vpc_link, To: AWS::ApiGateway::VpcLink}
Properties:
  description: Description
  name: Name
  tags: {To: Tags, Handler: tags_dict_to_list}
  target_arns: TargetArns
Attributes:
  id: {Value: ref()}
