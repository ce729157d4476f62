Version: 1
Draft: true
ResourceType: {From: aws_m2_deployment, To: AWS::M2::Deployment}
Properties:
  application_id: ApplicationId
  application_version: ApplicationVersion
  environment_id: EnvironmentId
Attributes:
  deployment_id: DeploymentId
# Unmapped: force_stop, start
