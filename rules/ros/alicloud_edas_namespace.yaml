Version: 1
ResourceType: {From: alicloud_edas_namespace, To: ALIYUN::EDAS::UserDefineRegion}
Properties:
  namespace_name: RegionName
  namespace_logical_id: RegionTag
  description: Description
  debug_enable: DebugEnable
Attributes:
  id: Id
