Version: 1
Draft: true
ResourceType: {From: aws_bedrock_guardrail, To: AWS::Bedrock::Guardrail}
Properties:
  blocked_input_messaging: BlockedInputMessaging
  blocked_outputs_messaging: BlockedOutputsMessaging
  content_policy_config:
    To: ContentPolicyConfig
    Type: Map
    Schema:
      filters_config:
        To: FiltersConfig
        Type: List
        Schema:
          input_action: InputAction
          input_enabled: InputEnabled
          input_modalities: InputModalities
          input_strength: InputStrength
          output_action: OutputAction
          output_enabled: OutputEnabled
          output_modalities: OutputModalities
          output_strength: OutputStrength
          type: Type
  contextual_grounding_policy_config:
    To: ContextualGroundingPolicyConfig
    Type: Map
    Schema:
      filters_config:
        To: FiltersConfig
        Type: List
        Schema:
          threshold: Threshold
          type: Type
  cross_region_config:
    To: CrossRegionConfig
    Type: Map
    Schema:
      guardrail_profile_identifier: GuardrailProfileArn
  description: Description
  kms_key_arn: KmsKeyArn
  name: Name
  sensitive_information_policy_config:
    To: SensitiveInformationPolicyConfig
    Type: Map
    Schema:
      pii_entities_config:
        To: PiiEntitiesConfig
        Type: List
        Schema:
          action: Action
          input_action: InputAction
          input_enabled: InputEnabled
          output_action: OutputAction
          output_enabled: OutputEnabled
          type: Type
      regexes_config:
        To: RegexesConfig
        Type: List
        Schema:
          action: Action
          description: Description
          input_action: InputAction
          input_enabled: InputEnabled
          name: Name
          output_action: OutputAction
          output_enabled: OutputEnabled
          pattern: Pattern
  tags: {To: Tags, Handler: tags_dict_to_list}
  topic_policy_config:
    To: TopicPolicyConfig
    Type: Map
    Schema:
      topics_config:
        To: TopicsConfig
        Type: List
        Schema:
          definition: Definition
          examples: Examples
          name: Name
          type: Type
  word_policy_config:
    To: WordPolicyConfig
    Type: Map
    Schema:
      managed_word_lists_config:
        To: ManagedWordListsConfig
        Type: List
        Schema:
          input_action: InputAction
          input_enabled: InputEnabled
          output_action: OutputAction
          output_enabled: OutputEnabled
          type: Type
      words_config:
        To: WordsConfig
        Type: List
        Schema:
          input_action: InputAction
          input_enabled: InputEnabled
          output_action: OutputAction
          output_enabled: OutputEnabled
          text: Text
Attributes:
  created_at: CreatedAt
  guardrail_arn: GuardrailArn
  guardrail_id: GuardrailId
  status: Status
  version: Version
# Unmapped: content_policy_config.tier_config, topic_policy_config.tier_config
