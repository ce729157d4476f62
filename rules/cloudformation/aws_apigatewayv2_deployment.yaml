Version: 1
ResourceType: {From: aws_apigatewayv2_deployment, To: AWS::ApiGatewayV2::Deployment}
Properties:
  api_id: ApiId
  description: Description
  triggers: {Harmless: it only tells Terraform when to deploy again, Warning: "a stack deploys the API once; after a change to the API, give the deployment a new logical id"}
Attributes:
  id: {Value: ref()}
