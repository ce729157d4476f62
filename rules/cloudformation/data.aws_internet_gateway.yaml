Version: 1
ResourceType: {From: data.aws_internet_gateway, To: Custom::Lookup}
AnyRegion: true
Helper:
  Kind: lookup
  Allow:
    - {Actions: [ec2:DescribeInternetGateways], On: '"*"'}
Constants: {Service: ec2, Operation: describe_internet_gateways, Select: InternetGateways}
Properties:
  internet_gateway_id: {To: Parameters.InternetGatewayIds, Value: '[value]'}
  tags: {To: Parameters.Filters, Value: '[for key, text in value : {Name = "tag:${key}", Values = [text]}]'}
  filter: {To: Parameters.Filters, Type: List, Schema: {name: Name, values: Values}}
Attributes:
  id: {Value: found("InternetGatewayId")}
  arn: {Value: '"arn:${partition}:ec2:${region}:${found("OwnerId")}:internet-gateway/${found("InternetGatewayId")}"'}
  internet_gateway_id: {Value: found("InternetGatewayId")}
  owner_id: {Value: found("OwnerId")}
