Version: 1
Draft: true
ResourceType: {From: aws_apigatewayv2_deployment, To: AWS::ApiGatewayV2::Deployment}
Properties:
  api_id: ApiId
  description: Description
# Unmapped: triggers
