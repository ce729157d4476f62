Version: 1
ResourceType: {From: alicloud_cr_ee_namespace, To: ALIYUN::CR::Namespace}
Properties:
  instance_id: InstanceId
  name: Namespace
  auto_create: {To: AutoCreate, Default: false}
  default_visibility: {To: DefaultVisibility, Default: PRIVATE}
Attributes:
  id: {Value: '"${self.instance_id}:${att("Namespace")}"'}
