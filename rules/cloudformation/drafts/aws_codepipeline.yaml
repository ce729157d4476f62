Version: 1
Draft: true
ResourceType: {From: aws_codepipeline, To: AWS::CodePipeline::Pipeline}
Properties:
  artifact_store:
    To: ArtifactStore
    Type: Map
    Schema:
      encryption_key:
        To: EncryptionKey
        Type: Map
        Schema:
          id: Id
          type: Type
      location: Location
      type: Type
  execution_mode: ExecutionMode
  name: Name
  pipeline_type: PipelineType
  role_arn: RoleArn
  stage:
    To: Stages
    Type: List
    Schema:
      action:
        To: Actions
        Type: List
        Schema:
          configuration: Configuration
          name: Name
          namespace: Namespace
          region: Region
          role_arn: RoleArn
          run_order: RunOrder
          timeout_in_minutes: TimeoutInMinutes
      before_entry:
        To: BeforeEntry
        Type: Map
        Schema:
          condition:
            To: Conditions
            Type: List
            Schema:
              result: Result
              rule:
                To: Rules
                Type: List
                Schema:
                  commands: Commands
                  configuration: Configuration
                  name: Name
                  region: Region
                  role_arn: RoleArn
                  rule_type_id:
                    To: RuleTypeId
                    Type: Map
                    Schema:
                      category: Category
                      owner: Owner
                      provider: Provider
                      version: Version
      name: Name
      on_failure:
        To: OnFailure
        Type: Map
        Schema:
          condition:
            To: Conditions
            Type: List
            Schema:
              result: Result
              rule:
                To: Rules
                Type: List
                Schema:
                  commands: Commands
                  configuration: Configuration
                  name: Name
                  region: Region
                  role_arn: RoleArn
                  rule_type_id:
                    To: RuleTypeId
                    Type: Map
                    Schema:
                      category: Category
                      owner: Owner
                      provider: Provider
                      version: Version
          result: Result
          retry_configuration:
            To: RetryConfiguration
            Type: Map
            Schema:
              retry_mode: RetryMode
      on_success:
        To: OnSuccess
        Type: Map
        Schema:
          condition:
            To: Conditions
            Type: List
            Schema:
              result: Result
              rule:
                To: Rules
                Type: List
                Schema:
                  commands: Commands
                  configuration: Configuration
                  name: Name
                  region: Region
                  role_arn: RoleArn
                  rule_type_id:
                    To: RuleTypeId
                    Type: Map
                    Schema:
                      category: Category
                      owner: Owner
                      provider: Provider
                      version: Version
  tags: {To: Tags, Handler: tags_dict_to_list}
  trigger:
    To: Triggers
    Type: List
    Schema:
      git_configuration:
        To: GitConfiguration
        Type: Map
        Schema:
          pull_request:
            To: PullRequest
            Type: List
            Schema:
              branches:
                To: Branches
                Type: Map
                Schema:
                  excludes: Excludes
                  includes: Includes
              events: Events
              file_paths:
                To: FilePaths
                Type: Map
                Schema:
                  excludes: Excludes
                  includes: Includes
          push:
            To: Push
            Type: List
            Schema:
              branches:
                To: Branches
                Type: Map
                Schema:
                  excludes: Excludes
                  includes: Includes
              file_paths:
                To: FilePaths
                Type: Map
                Schema:
                  excludes: Excludes
                  includes: Includes
              tags:
                To: Tags
                Type: Map
                Schema:
                  excludes: Excludes
                  includes: Includes
          source_action_name: SourceActionName
      provider_type: ProviderType
  variable:
    To: Variables
    Type: List
    Schema:
      default_value: DefaultValue
      description: Description
      name: Name
# Unmapped: artifact_store.region, stage.action.category, stage.action.input_artifacts, stage.action.output_artifacts, stage.action.owner, stage.action.provider, stage.action.version, stage.before_entry.condition.rule.input_artifacts, stage.before_entry.condition.rule.timeout_in_minutes, stage.on_failure.condition.rule.input_artifacts, stage.on_failure.condition.rule.timeout_in_minutes, stage.on_success.condition.rule.input_artifacts, stage.on_success.condition.rule.timeout_in_minutes
