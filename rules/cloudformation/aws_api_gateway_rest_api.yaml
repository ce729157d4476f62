Version: 1
ResourceType: {From: aws_api_gateway_rest_api, To: AWS::ApiGateway::RestApi}
Properties:
  name: Name
  description: Description
  api_key_source: ApiKeySourceType
  binary_media_types: BinaryMediaTypes
  disable_execute_api_endpoint: DisableExecuteApiEndpoint
  fail_on_warnings: FailOnWarnings
  parameters: Parameters
  policy: {To: Policy, Handler: json_load}
  minimum_compression_size: {To: MinimumCompressionSize, Value: 'tonumber(value) == -1 ? null : value'}
  body: {To: Body, Value: 'keep(try(jsondecode(value), yamldecode(value)))'}
  put_rest_api_mode: {To: Mode, Default: overwrite, Value: 'given(self.body) ? value : null'}
  endpoint_configuration:
    To: EndpointConfiguration
    Type: Map
    Schema:
      types: Types
      ip_address_type: IpAddressType
      vpc_endpoint_ids: VpcEndpointIds
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  id: {Value: ref()}
  root_resource_id: RootResourceId
  arn: {Value: '"arn:${partition}:apigateway:${region}::/restapis/${ref()}"'}
  execution_arn: {Value: '"arn:${partition}:execute-api:${region}:${account}:${ref()}"'}
Checked:
  Against: requests
  Differences:
    - Written: [DisableExecuteApiEndpoint=false, FailOnWarnings=false]
      Reason: the API has no null for a flag, so the SDK leaves false out
