Version: 1
Draft: true
ResourceType: {From: aws_bedrockagent_prompt, To: AWS::Bedrock::Prompt}
Properties:
  customer_encryption_key_arn: CustomerEncryptionKeyArn
  default_variant: DefaultVariant
  description: Description
  name: Name
  tags: Tags
  variant:
    To: Variants
    Type: List
    Schema:
      gen_ai_resource:
        To: GenAiResource
        Type: Map
        Schema:
          agent:
            To: Agent
            Type: Map
            Schema:
              agent_identifier: AgentIdentifier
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
      metadata:
        To: Metadata
        Type: List
        Schema:
          key: Key
          value: Value
      model_id: ModelId
      name: Name
      template_configuration:
        To: TemplateConfiguration
        Type: Map
        Schema:
          chat:
            To: Chat
            Type: Map
            Schema:
              input_variable:
                To: InputVariables
                Type: List
                Schema:
                  name: Name
              message:
                To: Messages
                Type: List
                Schema:
                  content:
                    To: Content
                    Type: List
                    Schema:
                      cache_point:
                        To: CachePoint
                        Type: Map
                        Schema:
                          type: Type
                      text: Text
                  role: Role
              system:
                To: System
                Type: List
                Schema:
                  cache_point:
                    To: CachePoint
                    Type: Map
                    Schema:
                      type: Type
                  text: Text
              tool_configuration:
                To: ToolConfiguration
                Type: Map
                Schema:
                  tool:
                    To: Tools
                    Type: List
                    Schema:
                      cache_point:
                        To: CachePoint
                        Type: Map
                        Schema:
                          type: Type
                      tool_spec:
                        To: ToolSpec
                        Type: Map
                        Schema:
                          description: Description
                          input_schema:
                            To: InputSchema
                            Type: Map
                            Schema:
                              json: {To: Json, Handler: json_load}
                          name: Name
                  tool_choice:
                    To: ToolChoice
                    Type: Map
                    Schema:
                      tool:
                        To: Tool
                        Type: Map
                        Schema:
                          name: Name
          text:
            To: Text
            Type: Map
            Schema:
              cache_point:
                To: CachePoint
                Type: Map
                Schema:
                  type: Type
              input_variable:
                To: InputVariables
                Type: List
                Schema:
                  name: Name
              text: Text
      template_type: TemplateType
Attributes:
  arn: Arn
  created_at: CreatedAt
  id: {Value: 'att("Id")'}
  updated_at: UpdatedAt
  version: Version
# Unmapped: variant.additional_model_request_fields, variant.template_configuration.chat.tool_configuration.tool_choice.any, variant.template_configuration.chat.tool_configuration.tool_choice.auto
