Version: 1
Draft: true
ResourceType: {From: alicloud_ots_instance, To: ALIYUN::OTS::Instance}
Properties:
  description: Description
  name: InstanceName
  tags: {To: Tags, Handler: tags_dict_to_list}
# Unmapped: accessed_by, instance_type, network_source_acl, network_type_acl, resource_group_id
