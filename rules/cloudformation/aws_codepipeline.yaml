Version: 1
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
  pipeline_type: {To: PipelineType, Default: V1}
  role_arn: RoleArn
  stage:
    To: Stages
    Type: List
    Schema:
      action:
        To: Actions
        Type: List
        Schema:
          category: ActionTypeId.Category
          owner: ActionTypeId.Owner
          provider: ActionTypeId.Provider
          version: ActionTypeId.Version
          input_artifacts: {To: InputArtifacts, Value: '[for name in value : {Name = name}]'}
          output_artifacts: {To: OutputArtifacts, Value: '[for name in value : {Name = name}]'}
          configuration: Configuration
          name: Name
          namespace: Namespace
          region: Region
          role_arn: RoleArn
          run_order: {To: RunOrder, ZeroIsUnset: true}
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
                  input_artifacts: {To: InputArtifacts, Value: '[for name in value : {Name = name}]'}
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
                  input_artifacts: {To: InputArtifacts, Value: '[for name in value : {Name = name}]'}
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
                  input_artifacts: {To: InputArtifacts, Value: '[for name in value : {Name = name}]'}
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
Attributes:
  id: {Value: ref()}
  arn: {Value: '"arn:${partition}:codepipeline:${region}:${account}:${ref()}"', Detached: '"arn:${partition}:codepipeline:${region}:${account}:${self.name}"'}
Cases:
  - When: length(self.artifact_store) > 1
    Properties:
      artifact_store:
        To: ArtifactStores
        Type: List
        Schema:
          region: Region
          location: ArtifactStore.Location
          type: ArtifactStore.Type
          encryption_key: {To: ArtifactStore.EncryptionKey, Type: Map, Schema: {id: Id, type: Type}}
