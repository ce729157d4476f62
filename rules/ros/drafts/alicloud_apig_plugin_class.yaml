Version: 1
Draft: true
ResourceType: {From: alicloud_apig_plugin_class, To: ALIYUN::APIG::PluginClass}
Properties:
  alias: Alias
  description: Description
  execute_priority: ExecutePriority
  execute_stage: ExecuteStage
  plugin_class_name: PluginClassName
  supported_min_gateway_version: SupportedMinGatewayVersion
  version: Version
  version_description: VersionDescription
  wasm_language: WasmLanguage
  wasm_url: WasmUrl
Attributes:
  document: Document
  type: Type
