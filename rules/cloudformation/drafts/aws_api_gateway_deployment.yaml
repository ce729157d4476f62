Version: 1
Draft: true
ResourceType: {From: aws_api_gateway_deployment, To: AWS::ApiGateway::Deployment}
Properties:
  description: Description
  rest_api_id: RestApiId
# Unmapped: triggers, variables
