Version: 1
ResourceType: {From: aws_api_gateway_deployment, To: AWS::ApiGateway::Deployment}
Properties:
  rest_api_id: RestApiId
  description: Description
  triggers: {Harmless: it only tells Terraform when to deploy again, Warning: "a stack deploys the API once; after a change to the API, give the deployment a new logical id"}
  variables: {Harmless: "they are set on the stage that the deployment makes, and it makes none"}
  stage_description: {Harmless: "the deployment makes no stage"}
Let:
  stage: 'given(self.stage_name) ? self.stage_name : ""'
Cases:
  - When: given(self.stage_name)
    Properties: {stage_name: StageName, stage_description: StageDescription.Description, variables: StageDescription.Variables}
    Identity: '"${self.rest_api_id}/${self.stage_name}"'
Attributes:
  id: {Value: ref()}
  invoke_url: {Value: '"https://${self.rest_api_id}.execute-api.${region}.${dns_suffix}/${stage}"'}
  execution_arn: {Value: '"arn:${partition}:execute-api:${region}:${account}:${self.rest_api_id}/${stage}"'}
Checked:
  Against: requests
  Differences:
    - Sent: [variables.colour=blue]
      Reason: they are for the stage that the call makes, and it names none
