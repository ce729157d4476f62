Version: 1
Draft: true
ResourceType: {From: aws_opensearchserverless_security_config, To: AWS::OpenSearchServerless::SecurityConfig}
Properties:
  description: Description
  name: Name
  saml_options:
    To: SamlOptions
    Type: Map
    Schema:
      group_attribute: GroupAttribute
      metadata: Metadata
      session_timeout: SessionTimeout
      user_attribute: UserAttribute
  type: Type
Attributes:
  id: {Value: ref()}
