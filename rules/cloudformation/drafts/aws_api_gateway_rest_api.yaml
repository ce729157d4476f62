Version: 1
Draft: true
ResourceType: {From: aws_api_gateway_rest_api, To: AWS::ApiGateway::RestApi}
Properties:
  binary_media_types: BinaryMediaTypes
  description: Description
  disable_execute_api_endpoint: DisableExecuteApiEndpoint
  endpoint_configuration:
    To: EndpointConfiguration
    Type: Map
    Schema:
      ip_address_type: IpAddressType
      types: Types
      vpc_endpoint_ids: VpcEndpointIds
  fail_on_warnings: FailOnWarnings
  minimum_compression_size: MinimumCompressionSize
  name: Name
  parameters: Parameters
  policy: {To: Policy, Handler: json_load}
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  id: {Value: ref()}
  root_resource_id: RootResourceId
# Unmapped: api_key_source, body, put_rest_api_mode
