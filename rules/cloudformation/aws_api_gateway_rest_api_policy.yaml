Version: 1
ResourceType: {From: aws_api_gateway_rest_api_policy}
Properties:
  # An API cannot refer to itself, so API Gateway puts its ARN in place of "execute-api:". In each
  # request a slash follows the API's id, so "ARN*" matches what "ARN/*" does.
  policy:
    To: Policy
    Value: 'shortened(document(value), "Resource", peer(self.rest_api_id, "execution_arn"), {"/" = "execute-api:/", "*$" = "execute-api:/*"})'
Fold:
  - {Into: self.rest_api_id, Type: aws_api_gateway_rest_api}
Attributes:
  id: {Value: self.rest_api_id}
