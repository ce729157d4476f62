Version: 1
Draft: true
ResourceType: {From: aws_imagebuilder_lifecycle_policy, To: AWS::ImageBuilder::LifecyclePolicy}
Properties:
  description: Description
  execution_role: ExecutionRole
  name: Name
  policy_detail:
    To: PolicyDetails
    Type: List
    Schema:
      action:
        To: Action
        Type: Map
        Schema:
          include_resources:
            To: IncludeResources
            Type: Map
            Schema:
              amis: Amis
              containers: Containers
              snapshots: Snapshots
          type: Type
      exclusion_rules:
        To: ExclusionRules
        Type: Map
        Schema:
          amis:
            To: Amis
            Type: Map
            Schema:
              is_public: IsPublic
              last_launched:
                To: LastLaunched
                Type: Map
                Schema:
                  unit: Unit
                  value: Value
              regions: Regions
              shared_accounts: SharedAccounts
              tag_map: TagMap
          tag_map: TagMap
      filter:
        To: Filter
        Type: Map
        Schema:
          retain_at_least: RetainAtLeast
          type: Type
          unit: Unit
          value: Value
  resource_selection:
    To: ResourceSelection
    Type: Map
    Schema:
      recipe:
        To: Recipes
        Type: List
        Schema:
          name: Name
          semantic_version: SemanticVersion
      tag_map: TagMap
  resource_type: ResourceType
  status: Status
  tags: Tags
Attributes:
  arn: Arn
  id: {Value: ref()}
