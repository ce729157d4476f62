Version: 1
Draft: true
ResourceType: {From: aws_bedrockagent_flow, To: AWS::Bedrock::Flow}
Properties:
  customer_encryption_key_arn: CustomerEncryptionKeyArn
  definition:
    To: Definition
    Type: Map
    Schema:
      connection:
        To: Connections
        Type: List
        Schema:
          configuration:
            To: Configuration
            Type: Map
            Schema:
              conditional:
                To: Conditional
                Type: Map
                Schema:
                  condition: Condition
              data:
                To: Data
                Type: Map
                Schema:
                  source_output: SourceOutput
                  target_input: TargetInput
          name: Name
          source: Source
          target: Target
          type: Type
      node:
        To: Nodes
        Type: List
        Schema:
          configuration:
            To: Configuration
            Type: Map
            Schema:
              agent:
                To: Agent
                Type: Map
                Schema:
                  agent_alias_arn: AgentAliasArn
              condition:
                To: Condition
                Type: Map
                Schema:
                  condition:
                    To: Conditions
                    Type: List
                    Schema:
                      expression: Expression
                      name: Name
              inline_code:
                To: InlineCode
                Type: Map
                Schema:
                  code: Code
                  language: Language
              knowledge_base:
                To: KnowledgeBase
                Type: Map
                Schema:
                  guardrail_configuration:
                    To: GuardrailConfiguration
                    Type: Map
                    Schema:
                      guardrail_identifier: GuardrailIdentifier
                      guardrail_version: GuardrailVersion
                  inference_configuration:
                    To: InferenceConfiguration
                    Type: Map
                    Schema:
                      text:
                        To: Text
                        Type: Map
                        Schema:
                          max_tokens: MaxTokens
                          stop_sequences: StopSequences
                          temperature: Temperature
                          top_p: TopP
                  knowledge_base_id: KnowledgeBaseId
                  model_id: ModelId
                  number_of_results: NumberOfResults
              lambda_function:
                To: LambdaFunction
                Type: Map
                Schema:
                  lambda_arn: LambdaArn
              lex:
                To: Lex
                Type: Map
                Schema:
                  bot_alias_arn: BotAliasArn
                  locale_id: LocaleId
              prompt:
                To: Prompt
                Type: Map
                Schema:
                  guardrail_configuration:
                    To: GuardrailConfiguration
                    Type: Map
                    Schema:
                      guardrail_identifier: GuardrailIdentifier
                      guardrail_version: GuardrailVersion
                  source_configuration:
                    To: SourceConfiguration
                    Type: Map
                    Schema:
                      inline:
                        To: Inline
                        Type: Map
                        Schema:
                          inference_configuration:
                            To: InferenceConfiguration
                            Type: Map
                            Schema:
                              text:
                                To: Text
                                Type: Map
                                Schema:
                                  max_tokens: MaxTokens
                                  stop_sequences: StopSequences
                                  temperature: Temperature
                                  top_p: TopP
                          model_id: ModelId
                          template_configuration:
                            To: TemplateConfiguration
                            Type: Map
                            Schema:
                              text:
                                To: Text
                                Type: Map
                                Schema:
                                  input_variable:
                                    To: InputVariables
                                    Type: List
                                    Schema:
                                      name: Name
                                  text: Text
                          template_type: TemplateType
                      resource:
                        To: Resource
                        Type: Map
                        Schema:
                          prompt_arn: PromptArn
              retrieval:
                To: Retrieval
                Type: Map
                Schema:
                  service_configuration:
                    To: ServiceConfiguration
                    Type: Map
                    Schema:
                      s3:
                        To: S3
                        Type: Map
                        Schema:
                          bucket_name: BucketName
              storage:
                To: Storage
                Type: Map
                Schema:
                  service_configuration:
                    To: ServiceConfiguration
                    Type: Map
                    Schema:
                      s3:
                        To: S3
                        Type: Map
                        Schema:
                          bucket_name: BucketName
          input:
            To: Inputs
            Type: List
            Schema:
              category: Category
              expression: Expression
              name: Name
              type: Type
          name: Name
          output:
            To: Outputs
            Type: List
            Schema:
              name: Name
              type: Type
          type: Type
  description: Description
  execution_role_arn: ExecutionRoleArn
  name: Name
  tags: Tags
Attributes:
  arn: Arn
  created_at: CreatedAt
  status: Status
  updated_at: UpdatedAt
  version: Version
# Unmapped: definition.node.configuration.collector, definition.node.configuration.input, definition.node.configuration.iterator, definition.node.configuration.output, definition.node.configuration.prompt.source_configuration.inline.additional_model_request_fields, definition.node.configuration.prompt.source_configuration.inline.template_configuration.chat, definition.node.configuration.prompt.source_configuration.inline.template_configuration.text.cache_point
