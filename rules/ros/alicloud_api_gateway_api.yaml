Version: 1
ResourceType: {From: alicloud_api_gateway_api, To: ALIYUN::ApiGateway::Api}
Properties:
  group_id: GroupId
  name: ApiName
  description: Description
  auth_type: AuthType
  force_nonce_check: ForceNonceCheck
  request_config:
    To: RequestConfig
    Type: Map
    Schema:
      protocol: RequestProtocol
      method: RequestHttpMethod
      path: RequestPath
      mode: RequestMode
      body_format: BodyFormat
  request_parameters:
    To: RequestParameters
    Type: List
    Schema:
      name: ApiParameterName
      in: Location
      default_value: DefaultValue
      description: Description
      type: {To: ParameterType, Value: title(lower(value))}
      required: {To: Required, Values: {REQUIRED: REQUIRED, OPTIONAL: OPTION}}
  constant_parameters: {To: ConstParameters, Type: List, Schema: {name: ServiceParameterName, in: Location, value: ConstValue, description: Description}}
  system_parameters: {To: SystemParameters, Type: List, Schema: {name: ParameterName, in: Location, name_service: ServiceParameterName}}
  backend_enabled: {Only: [false], Harmless: no shared backend is used unless asked}
Constants: {Visibility: PRIVATE, ResultType: JSON, ResultSample: Result Sample}
Set:
  ServiceParameters: >-
    [for p in self.request_parameters : {ServiceParameterName = p.name_service, Location = p.in_service,
    ParameterType = lookup({STRING = "STRING", BOOLEAN = "BOOLEAN"}, upper(p.type), "NUMBER")}]
  ServiceParametersMap: '[for p in self.request_parameters : {RequestParameterName = p.name, ServiceParameterName = p.name_service}]'
Cases:
  - When: self.service_type == "HTTP"
    Properties:
      http_service_config:
        To: ServiceConfig
        Type: Map
        Schema:
          address: ServiceAddress
          method: ServiceHttpMethod
          path: ServicePath
          timeout: ServiceTimeOut
          content_type_category: {To: ContentTypeCatagory, Default: CLIENT}
          content_type_value: ContentTypeValue
  - When: self.service_type == "HTTP-VPC"
    Properties:
      http_vpc_service_config:
        To: ServiceConfig
        Type: Map
        Schema:
          method: ServiceHttpMethod
          path: ServicePath
          timeout: ServiceTimeOut
          content_type_category: {To: ContentTypeCatagory, Default: CLIENT}
          content_type_value: ContentTypeValue
        Constants: {ServiceVpcEnable: "TRUE"}
        Set:
          VpcConfig: >-
            peer_type(block.name) == "alicloud_api_gateway_vpc_access" ?
            {VpcId = peer(block.name, "vpc_id"), InstanceId = peer(block.name, "instance_id"), Port = peer(block.name, "port")} :
            unsupported("ROS needs the VPC, instance and port, so name must refer to an alicloud_api_gateway_vpc_access")
  - When: self.service_type == "FunctionCompute"
    Properties:
      fc_service_config:
        To: ServiceConfig
        Type: Map
        Schema:
          timeout: ServiceTimeOut
          region: FunctionComputeConfig.FcRegionId
          function_type: FunctionComputeConfig.FcType
          service_name: FunctionComputeConfig.ServiceName
          function_name: FunctionComputeConfig.FunctionName
          qualifier: FunctionComputeConfig.Qualifier
          arn_role: FunctionComputeConfig.RoleArn
          function_base_url: FunctionComputeConfig.FcBaseUrl
          path: FunctionComputeConfig.Path
          method: FunctionComputeConfig.Method
          only_business_path: FunctionComputeConfig.OnlyBusinessPath
          content_type_category: FunctionComputeConfig.ContentTypeCatagory
          # The provider drops it where the client chooses the type.
          content_type_value: {To: FunctionComputeConfig.ContentTypeValue, When: 'block.content_type_category != "CLIENT"'}
          function_version: {Only: ["2.0"], Harmless: it is the default version}
        Constants: {ServiceProtocol: FunctionCompute}
  - When: self.service_type == "MOCK"
    Properties:
      mock_service_config: {To: ServiceConfig, Type: Map, Schema: {result: MockResult}, Constants: {Mock: "TRUE"}}
Resources:
  Deployment:
    Type: ALIYUN::ApiGateway::Deployment
    ForEach: '{for stage in self.stage_names : stage => stage}'
    Set: {GroupId: self.group_id, ApiId: 'att("ApiId")', StageName: each.value}
Attributes:
  api_id: ApiId
  id: {Value: '"${self.group_id}:${att("ApiId")}"'}
Checked: source
