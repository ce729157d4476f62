Version: 1
ResourceType: {From: aws_bedrockagent_agent, To: AWS::Bedrock::Agent}
Properties:
  agent_collaboration: AgentCollaboration
  agent_name: AgentName
  agent_resource_role_arn: AgentResourceRoleArn
  customer_encryption_key_arn: CustomerEncryptionKeyArn
  description: Description
  foundation_model: FoundationModel
  guardrail_configuration:
    To: GuardrailConfiguration
    Type: Map
    Schema:
      guardrail_identifier: GuardrailIdentifier
      guardrail_version: GuardrailVersion
  idle_session_ttl_in_seconds: IdleSessionTTLInSeconds
  instruction: Instruction
  memory_configuration:
    To: MemoryConfiguration
    Type: Map
    Schema:
      enabled_memory_types: EnabledMemoryTypes
      session_summary_configuration:
        To: SessionSummaryConfiguration
        Type: Map
        Schema:
          max_recent_sessions: MaxRecentSessions
      storage_days: StorageDays
  prompt_override_configuration:
    To: PromptOverrideConfiguration
    Type: Map
    Schema:
      override_lambda: OverrideLambda
      prompt_configurations:
        To: PromptConfigurations
        Type: List
        Schema:
          base_prompt_template: BasePromptTemplate
          inference_configuration:
            To: InferenceConfiguration
            Type: Map
            Schema:
              max_length: MaximumLength
              stop_sequences: StopSequences
              temperature: Temperature
              top_k: TopK
              top_p: TopP
          parser_mode: ParserMode
          prompt_creation_mode: PromptCreationMode
          prompt_state: PromptState
          prompt_type: PromptType
  prepare_agent: {To: AutoPrepare, Default: true}
  skip_resource_in_use_check: SkipResourceInUseCheckOnDelete
  tags: Tags
Attributes:
  id: AgentId
  agent_id: AgentId
  agent_arn: AgentArn
  agent_version: AgentVersion
  prepared_at: PreparedAt
