Version: 1
Draft: true
ResourceType: {From: alicloud_cen_instance, To: ALIYUN::CEN::CenInstance}
Properties:
  cen_instance_name: Name
  description: Description
  name: Name
  protection_level: ProtectionLevel
  resource_group_id: ResourceGroupId
  tags: {To: Tags, Handler: tags_dict_to_list}
