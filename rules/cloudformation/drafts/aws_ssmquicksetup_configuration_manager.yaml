Version: 1
Draft: true
ResourceType: {From: aws_ssmquicksetup_configuration_manager, To: AWS::SSMQuickSetup::ConfigurationManager}
Properties:
  configuration_definition:
    To: ConfigurationDefinitions
    Type: List
    Schema:
      local_deployment_administration_role_arn: LocalDeploymentAdministrationRoleArn
      local_deployment_execution_role_name: LocalDeploymentExecutionRoleName
      parameters: Parameters
      type: Type
      type_version: TypeVersion
  description: Description
  name: Name
  tags: Tags
Attributes:
  manager_arn: ManagerArn
