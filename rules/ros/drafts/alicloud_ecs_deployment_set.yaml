Version: 1
Draft: true
ResourceType: {From: alicloud_ecs_deployment_set, To: ALIYUN::ECS::DeploymentSet}
Properties:
  deployment_set_name: DeploymentSetName
  description: Description
  on_unable_to_redeploy_failed_instance: OnUnableToRedeployFailedInstance
  strategy: Strategy
Attributes:
  id: DeploymentSetId
# Unmapped: domain, granularity
