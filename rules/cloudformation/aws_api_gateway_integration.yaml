Version: 1
ResourceType: {From: aws_api_gateway_integration}
Properties:
  type: Integration.Type
  uri: Integration.Uri
  integration_http_method: Integration.IntegrationHttpMethod
  credentials: Integration.Credentials
  connection_type: Integration.ConnectionType
  connection_id: Integration.ConnectionId
  content_handling: Integration.ContentHandling
  cache_key_parameters: Integration.CacheKeyParameters
  cache_namespace: Integration.CacheNamespace
  passthrough_behavior: Integration.PassthroughBehavior
  request_parameters: Integration.RequestParameters
  request_templates: Integration.RequestTemplates
  integration_target: Integration.IntegrationTarget
  response_transfer_mode: Integration.ResponseTransferMode
  timeout_milliseconds: Integration.TimeoutInMillis
  tls_config:
    Type: Map
    Schema:
      insecure_skip_verification: {Only: [false], Harmless: certificates are verified unless asked}
# By identity, as http_method is often read from another method of the same verb.
Fold:
  - {Into: '"${self.rest_api_id}/${self.resource_id}/${self.http_method}"', Type: aws_api_gateway_method}
Attributes:
  id: {Value: '"agi-${self.rest_api_id}-${self.resource_id}-${self.http_method}"'}
Checked:
  Against: requests
  Differences:
    - Sent: [connectionType=INTERNET, timeoutInMillis=29000]
      Reason: these are API Gateway's defaults
    - ReadBack: [response_transfer_mode=STREAM]
      Reason: the emulator does not keep it
