Version: 1
Draft: true
ResourceType: {From: aws_cloudformation_stack_set, To: AWS::CloudFormation::StackSet}
Properties:
  administration_role_arn: AdministrationRoleARN
  auto_deployment:
    To: AutoDeployment
    Type: Map
    Schema:
      enabled: Enabled
      retain_stacks_on_account_removal: RetainStacksOnAccountRemoval
  call_as: CallAs
  capabilities: Capabilities
  description: Description
  execution_role_name: ExecutionRoleName
  managed_execution:
    To: ManagedExecution
    Type: Map
    Schema:
      active: Active
  name: StackSetName
  operation_preferences:
    To: OperationPreferences
    Type: Map
    Schema:
      failure_tolerance_count: FailureToleranceCount
      failure_tolerance_percentage: FailureTolerancePercentage
      max_concurrent_count: MaxConcurrentCount
      max_concurrent_percentage: MaxConcurrentPercentage
      region_concurrency_type: RegionConcurrencyType
      region_order: RegionOrder
  permission_model: PermissionModel
  tags: {To: Tags, Handler: tags_dict_to_list}
  template_body: TemplateBody
  template_url: TemplateURL
Set:
  PermissionModel: 'given(self.permission_model) ? null : "SELF_MANAGED"'
Attributes:
  id: {Value: 'self.name'}
  stack_set_id: StackSetId
# Unmapped: auto_deployment.depends_on_stack_sets, parameters
