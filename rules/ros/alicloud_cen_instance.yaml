Version: 1
ResourceType: {From: alicloud_cen_instance, To: ALIYUN::CEN::CenInstance}
Checked: source
Properties:
  cen_instance_name: Name
  name: Name
  description: Description
  protection_level: {To: ProtectionLevel, Default: REDUCED}
  resource_group_id: ResourceGroupId
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  id: CenId
  name: {Value: 'self.cen_instance_name'}
  cen_instance_name: {Value: 'self.name'}
