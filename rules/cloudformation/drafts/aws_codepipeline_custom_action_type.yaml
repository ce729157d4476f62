Version: 1
Draft: true
ResourceType: {From: aws_codepipeline_custom_action_type, To: AWS::CodePipeline::CustomActionType}
Properties:
  category: Category
  configuration_property:
    To: ConfigurationProperties
    Type: List
    Schema:
      description: Description
      key: Key
      name: Name
      queryable: Queryable
      required: Required
      secret: Secret
      type: Type
  input_artifact_details:
    To: InputArtifactDetails
    Type: Map
    Schema:
      maximum_count: MaximumCount
      minimum_count: MinimumCount
  output_artifact_details:
    To: OutputArtifactDetails
    Type: Map
    Schema:
      maximum_count: MaximumCount
      minimum_count: MinimumCount
  provider_name: Provider
  settings:
    To: Settings
    Type: Map
    Schema:
      entity_url_template: EntityUrlTemplate
      execution_url_template: ExecutionUrlTemplate
      revision_url_template: RevisionUrlTemplate
      third_party_configuration_url: ThirdPartyConfigurationUrl
  tags: {To: Tags, Handler: tags_dict_to_list}
  version: Version
Attributes:
  id: {Value: '"${self.category}:${self.provider_name}:${self.version}"'}
