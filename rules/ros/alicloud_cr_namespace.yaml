Version: 1
ResourceType: {From: alicloud_cr_namespace, To: ALIYUN::CR::Namespace}
Properties:
  name: Namespace
  auto_create: AutoCreate
  default_visibility: DefaultVisibility
Attributes:
  id: Namespace
