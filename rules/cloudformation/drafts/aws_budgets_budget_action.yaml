Version: 1
Draft: true
ResourceType: {From: aws_budgets_budget_action, To: AWS::Budgets::BudgetsAction}
Properties:
  action_threshold:
    To: ActionThreshold
    Type: Map
    Schema:
      action_threshold_type: Type
      action_threshold_value: Value
  action_type: ActionType
  approval_model: ApprovalModel
  budget_name: BudgetName
  definition:
    To: Definition
    Type: Map
    Schema:
      iam_action_definition:
        To: IamActionDefinition
        Type: Map
        Schema:
          groups: Groups
          policy_arn: PolicyArn
          roles: Roles
          users: Users
      scp_action_definition:
        To: ScpActionDefinition
        Type: Map
        Schema:
          policy_id: PolicyId
          target_ids: TargetIds
      ssm_action_definition:
        To: SsmActionDefinition
        Type: Map
        Schema:
          action_sub_type: Subtype
          instance_ids: InstanceIds
          region: Region
  execution_role_arn: ExecutionRoleArn
  notification_type: NotificationType
  subscriber:
    To: Subscribers
    Type: List
    Schema:
      address: Address
      subscription_type: Type
  tags: {To: ResourceTags, Handler: tags_dict_to_list}
Attributes:
  action_id: ActionId
# Unmapped: account_id
