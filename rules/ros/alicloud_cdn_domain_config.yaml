Version: 1
ResourceType: {From: alicloud_cdn_domain_config, To: ALIYUN::CDN::DomainConfig}
Properties:
  domain_name: DomainNames
  function_name: FunctionList.0.FunctionName
  parent_id: FunctionList.0.ParentId
  function_args: {To: FunctionList.0.FunctionArgs, Type: List, Schema: {arg_name: ArgName, arg_value: {To: ArgValue, KeepEmpty: true}}}
Checked: source
