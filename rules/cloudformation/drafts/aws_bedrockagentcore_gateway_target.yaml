Version: 1
Draft: true
ResourceType: {From: aws_bedrockagentcore_gateway_target, To: AWS::BedrockAgentCore::GatewayTarget}
Properties:
  description: Description
  gateway_identifier: GatewayIdentifier
  metadata_configuration:
    To: MetadataConfiguration
    Type: Map
    Schema:
      allowed_query_parameters: AllowedQueryParameters
      allowed_request_headers: AllowedRequestHeaders
      allowed_response_headers: AllowedResponseHeaders
  name: Name
  target_configuration:
    To: TargetConfiguration
    Type: Map
    Schema:
      mcp:
        To: Mcp
        Type: Map
        Schema:
          api_gateway:
            To: ApiGateway
            Type: Map
            Schema:
              api_gateway_tool_configuration:
                To: ApiGatewayToolConfiguration
                Type: Map
                Schema:
                  tool_filter:
                    To: ToolFilters
                    Type: List
                    Schema:
                      filter_path: FilterPath
                      methods: Methods
                  tool_override:
                    To: ToolOverrides
                    Type: List
                    Schema:
                      description: Description
                      method: Method
                      name: Name
                      path: Path
              rest_api_id: RestApiId
              stage: Stage
          lambda:
            To: Lambda
            Type: Map
            Schema:
              lambda_arn: LambdaArn
              tool_schema:
                To: ToolSchema
                Type: Map
                Schema:
                  inline_payload:
                    To: InlinePayload
                    Type: List
                    Schema:
                      description: Description
                      input_schema:
                        To: InputSchema
                        Type: Map
                        Schema:
                          description: Description
                          type: Type
                      name: Name
                      output_schema:
                        To: OutputSchema
                        Type: Map
                        Schema:
                          description: Description
                          type: Type
                  s3:
                    To: S3
                    Type: Map
                    Schema:
                      bucket_owner_account_id: BucketOwnerAccountId
                      uri: Uri
          mcp_server:
            To: McpServer
            Type: Map
            Schema:
              endpoint: Endpoint
          open_api_schema:
            To: OpenApiSchema
            Type: Map
            Schema:
              s3:
                To: S3
                Type: Map
                Schema:
                  bucket_owner_account_id: BucketOwnerAccountId
                  uri: Uri
          smithy_model:
            To: SmithyModel
            Type: Map
            Schema:
              s3:
                To: S3
                Type: Map
                Schema:
                  bucket_owner_account_id: BucketOwnerAccountId
                  uri: Uri
Attributes:
  target_id: TargetId
# Unmapped: credential_provider_configuration, target_configuration.mcp.lambda.tool_schema.inline_payload.input_schema.items, target_configuration.mcp.lambda.tool_schema.inline_payload.input_schema.property, target_configuration.mcp.lambda.tool_schema.inline_payload.output_schema.items, target_configuration.mcp.lambda.tool_schema.inline_payload.output_schema.property, target_configuration.mcp.open_api_schema.inline_payload, target_configuration.mcp.smithy_model.inline_payload
