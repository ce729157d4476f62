Version: 1
ResourceType: {From: aws_api_gateway_rest_api_policy}
Properties:
  policy: {To: Policy, Handler: json_load}
Fold:
  - {Into: self.rest_api_id, Type: aws_api_gateway_rest_api}
Attributes:
  id: {Value: self.rest_api_id}
